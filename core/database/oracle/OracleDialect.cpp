#include "core/base/Text.h"
#include "core/database/oracle/OracleSql.h"

namespace arcferry::oracle {

namespace {

using Form = ColumnType::Form;

std::string numberType(const ColumnType& type)
{
    if (type.form == Form::Boolean) {
        return "NUMBER(1)";
    }
    if (type.isInteger()) {
        return type.integerBytes <= 2 ? "NUMBER(5)" : type.integerBytes <= 4 ? "NUMBER(10)" : "NUMBER(19)";
    }
    if (type.floating || !type.precision || *type.precision > OracleDigits) {
        return "NUMBER";
    }
    return "NUMBER(" + std::to_string(*type.precision) + "," + std::to_string(type.scale.value_or(0)) + ")";
}

std::string textType(const ColumnType& type, bool indexed)
{
    // The columns of an index must fit into about three quarters of a block together.
    const int unbounded = type.form == Form::Uuid || type.form == Form::Time ? 36
                          : indexed                                          ? OracleKeyLength
                                                                             : OracleTextLength;
    const int length = std::clamp(type.length.value_or(unbounded), 1, OracleTextLength);
    if (type.form == Form::Bytes) {
        return "RAW(" + std::to_string(std::min(length, OracleTextLength / 2)) + ")";
    }
    return (type.form == Form::Padded && length <= OracleTextLength / 8 ? "CHAR(" : "VARCHAR2(") +
           std::to_string(length) + (type.lengthInBytes || !type.length ? " BYTE)" : " CHAR)");
}

class OracleDialect : public SqlDialect {
public:
    Engine engine() const override { return Engine::Oracle; }
    std::string now() const override { return "SYSDATE"; }
    std::size_t longestName() const override { return 30; }
    std::string randomText() const override { return "RAWTOHEX(SYS_GUID())"; }
    Statements supportTables() const override { return Staging::creation(); }

    /// In upper case, or the archive's own application would have to quote every name.
    std::string quoted(std::string_view name) const override { return exact(upperAscii(name)); }

    std::string literal(const Cell& cell, const ColumnType& type) const override
    {
        return cell && type.isNumber() && isPlainNumber(*cell) ? std::string(*cell) : fromText(textLiteral(cell), type);
    }

    std::string typeName(const ColumnType& type, bool indexed) const override
    {
        if (!type.isDate()) {
            return type.isNumber() ? numberType(type) : textType(type, indexed);
        }
        const std::string timestamp = "TIMESTAMP(" + std::to_string(type.scale.value_or(6)) + ")";
        return type.form == Form::Zoned                                 ? timestamp + " WITH TIME ZONE"
               : type.kind == ColumnType::Kind::Date || type.scale == 0 ? "DATE"
                                                                        : timestamp;
    }

    Statements createTable(const TableDesign& design) const override
    {
        TableDesign own = design;
        // Oracle knows no such action.
        for (ForeignKey& key : own.table.foreignKeys) {
            key.onDelete = key.onDelete == "SET DEFAULT" ? "" : key.onDelete;
        }
        // Nor does it index the same columns twice.
        own.table.indexes.clear();
        for (const bool unique : {true, false}) {
            for (const Index& index : design.table.indexes) {
                if (index.isUnique() == unique &&
                    std::ranges::count(own.table.indexes, index.columns, &Index::columns) == 0) {
                    own.table.indexes.push_back(index);
                }
            }
        }
        Statements statements = SqlDialect::createTable(own);
        if (!design.idColumn.empty()) {
            const std::string sequence = ownName(design.table, "_seq");
            const std::string id = ":NEW." + quoted(design.idColumn);
            statements.push_back("CREATE SEQUENCE " + sequence + " CACHE 1000");
            statements.push_back("CREATE TRIGGER " + ownName(design.table, "_id") + " BEFORE INSERT ON " +
                                 tableName(design.table) + " FOR EACH ROW\nBEGIN\n    IF " + id +
                                 " IS NULL THEN\n        SELECT " + sequence + ".NEXTVAL INTO " + id +
                                 " FROM dual;\n    END IF;\nEND;");
        }
        return statements;
    }

    Statements dropTable(const TableInfo& table) const override
    {
        Statements statements = SqlDialect::dropTable(table);
        if (positionOf(table.extras, "trigger " + derivedName(upperAscii(table.name), "_id"))) {
            statements.push_back("DROP SEQUENCE " + ownName(table, "_seq"));
        }
        return statements;
    }

    Statements widenColumn(const TableInfo& table, const Column& wider) const override
    {
        // It is an error to allow NULL where it is allowed already.
        const Column* old = table.column(wider.name);
        return {"ALTER TABLE " + tableName(table) + " MODIFY (" + quoted(wider.name) + " " + typeOf(table, wider) +
                (old != nullptr && old->required && !wider.required ? " NULL)" : ")")};
    }

    std::string script(const Statements& statements) const override
    {
        std::string text = "WHENEVER SQLERROR EXIT FAILURE ROLLBACK\nSET DEFINE OFF";
        for (const std::string& statement : statements) {
            text += "\n" + statement + (statement.ends_with("END;") ? "\n/" : ";");
        }
        return text;
    }

private:
    std::string idDeclaration() const override { return "NUMBER(19) PRIMARY KEY"; }

    std::string ownName(const TableInfo& table, const std::string& suffix) const
    {
        return tableName({.name = derivedName(upperAscii(table.name), suffix), .schema = table.schema});
    }
};

} // namespace

const SqlDialect& dialect()
{
    static const OracleDialect instance;
    return instance;
}

} // namespace arcferry::oracle
