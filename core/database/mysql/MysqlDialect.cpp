#include "core/base/Text.h"
#include "core/database/EngineLimits.h"
#include "core/database/mysql/MysqlDatabase.h"

namespace arcferry {

namespace {

using Form = ColumnType::Form;

class MysqlDialect : public SqlDialect {
public:
    explicit MysqlDialect(bool isMariadb) : m_isMariadb(isMariadb) {}

    Engine engine() const override { return Engine::Mysql; }
    std::string quoted(std::string_view name) const override { return enclosed(name, '`'); }
    std::string now() const override { return "CURRENT_TIMESTAMP"; }
    std::size_t longestName() const override { return 64; }

    std::string literal(const Cell& cell, const ColumnType& type) const override
    {
        // The server cuts a number without an exponent down to 81 digits.
        if (cell && type.floating && isPlainNumber(*cell)) {
            return std::string(*cell) + "e0";
        }
        std::string sql = SqlDialect::literal(cell, type);
        if (sql.find('\\') == std::string::npos) {
            return sql;
        }
        const std::string doubled = enclosed(sql, '\\');
        return doubled.substr(1, doubled.size() - 2);
    }

    std::string typeName(const ColumnType& type, bool indexed) const override
    {
        if (type.isNumber()) {
            return numberName(type);
        }
        if (type.kind == ColumnType::Kind::Timestamp) {
            // TIMESTAMP ends in 2038.
            return "datetime(" + std::to_string(std::min(type.scale.value_or(6), 6)) + ")";
        }
        if (type.kind == ColumnType::Kind::Date || type.form == Form::Time || type.form == Form::Uuid) {
            return type.form == Form::Time ? "time(6)" : type.form == Form::Uuid ? "varchar(36)" : "date";
        }
        // MySQL's own JSON does not keep the text as it was written.
        if (type.form == Form::Json && m_isMariadb && !indexed) {
            return "json";
        }
        // All VARCHARs of a row share 65,535 bytes, and an index entry has 3,072.
        const bool isBytes = type.form == Form::Bytes;
        if (indexed || type.length.value_or(INT_MAX) <= MysqlKeyLength) {
            const int length = type.length.value_or(INT_MAX) <= MysqlKeyLength ? type.length.value_or(0) : 255;
            return (isBytes ? "varbinary(" : "varchar(") + std::to_string(length) + ")";
        }
        return isBytes ? "longblob" : "longtext";
    }

    Statements widenColumn(const TableInfo& table, const Column& wider) const override
    {
        // Otherwise the column would fall back to its table's character set.
        Column column = wider;
        const std::string& old = table.column(wider.name)->declaration;
        if (const std::size_t collation = old.rfind(" COLLATE ");
            collation != std::string::npos && wider.declaration.find(" COLLATE ") == std::string::npos) {
            column.declaration = typeOf(table, wider) + old.substr(collation);
        }
        return {"ALTER TABLE " + tableName(table) + " MODIFY " + columnDefinition(table, column) +
                (positionOf(table.generated, wider.name) ? " AUTO_INCREMENT" : "") + wider.clauses};
    }

private:
    static std::string numberName(const ColumnType& type)
    {
        if (type.form == Form::Boolean || type.floating) {
            return type.form == Form::Boolean ? "tinyint(1)" : type.form == Form::Single ? "float" : "double";
        }
        if (type.isInteger()) {
            return type.integerBytes <= 2 ? "smallint" : type.integerBytes <= 4 ? "int" : "bigint";
        }
        const int scale = std::min(type.scale.value_or(MysqlDecimals), MysqlDecimals);
        return "decimal(" + std::to_string(std::clamp(type.precision.value_or(MysqlDigits), scale, MysqlDigits)) + "," +
               std::to_string(scale) + ")";
    }

    std::string idDeclaration() const override { return "bigint NOT NULL AUTO_INCREMENT PRIMARY KEY"; }

    /// Under any other collation, "a", "A" or "a " would be one key. Each server reads only its own comment, so
    /// a script that is written without a connection suits both.
    std::string tableOptions() const override
    {
        return " ENGINE = InnoDB CHARACTER SET utf8mb4 /*M! COLLATE utf8mb4_nopad_bin */ "
               "/*!80017 COLLATE utf8mb4_0900_bin */";
    }

    bool m_isMariadb;
};

} // namespace

const SqlDialect& mysqlDialect(bool isMariadb)
{
    static const MysqlDialect mariadb(true);
    static const MysqlDialect mysql(false);
    return isMariadb ? mariadb : mysql;
}

} // namespace arcferry
