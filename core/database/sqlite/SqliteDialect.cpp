#include "core/base/Text.h"
#include "core/database/sqlite/SqliteDatabase.h"

#include <QRegularExpression>

namespace arcferry {

namespace {

using Form = ColumnType::Form;

/// A name as people write it in SQLite's SQL: bare, or in any of its quotes.
QString namePattern(const std::string& name)
{
    QStringList spellings;
    for (const std::string& spelling :
         {name, enclosed(name, '"'), enclosed(name, '`'), enclosed(name, '\''), "[" + name + "]"}) {
        spellings << QRegularExpression::escape(toQString(spelling));
    }
    return "(?:" + spellings.join(u'|') + ")";
}

class SqliteDialect : public SqlDialect {
public:
    Engine engine() const override { return Engine::Sqlite; }
    std::string now() const override { return "(datetime('now', 'localtime'))"; }
    std::size_t longestName() const override { return SIZE_MAX / 2; }
    bool addsForeignKeysLater() const override { return false; }

    /// SQLite goes by words in the name. Without "text" in it, a column turns whatever looks like a number into one.
    std::string typeName(const ColumnType& type, bool /*indexed*/) const override
    {
        ColumnType own = type;
        own.lengthInBytes = false;
        const std::string name = own.toString();
        if (type.isNumber() && !type.binary) {
            // A numeric column would keep money as a double, with 15 digits.
            return "numeric_text" + (type.precision ? name.substr(name.find('(')) : "");
        }
        if (type.floating || type.form == Form::Bytes) {
            return type.floating ? "double" : "blob";
        }
        return type.form == Form::Json || type.form == Form::Uuid || type.form == Form::Time ? name + "_text" : name;
    }

    Statements createTable(const TableDesign& design) const override
    {
        TableDesign own = design;
        own.table.generated.assign(design.idColumn.empty() ? 0 : 1, design.idColumn);
        return SqlDialect::createTable(own);
    }

    /// In a plain index on names, each new row lands on another page, so a day's import would rewrite more of the
    /// index the larger the archive is. One that begins with the row's stretch grows only at its end.
    Statements addIndex(const TableInfo& table, const Index& index) const override
    {
        if (index.use == Index::Use::Search && !table.generated.empty()) {
            return {"CREATE INDEX " + quoted(indexName(table, index)) + " ON " + tableName(table) + " (" +
                    quoted(table.generated.front()) + std::string(StretchOfRow) + ", " + quotedList(index.columns) +
                    ")"};
        }
        return SqlDialect::addIndex(table, {index.columns, index.isUnique() ? Index::Use::Unique : Index::Use::Plain});
    }

    /// SQLite cannot alter a column. The table is made anew from its own statements, with this one definition changed.
    Statements widenColumn(const TableInfo& table, const Column& wider) const override
    {
        const Column* old = table.column(wider.name);
        const QRegularExpression definition(
            R"(([(,]\s*(?:--[^\n]*\s*)*)" + namePattern(wider.name) + R"()\s+)" +
                QRegularExpression::escape(toQString(old != nullptr ? old->declaration : "")) +
                R"(((?:'[^']*'|\([^)]*\)|[^,)])*))",
            QRegularExpression::CaseInsensitiveOption);
        QString sql = toQString(table.definition.front());
        const QRegularExpressionMatch found = definition.match(sql);
        if (!found.hasMatch()) {
            throw Failure({.code = FaultCode::SchemaConflict,
                           .file = table.name,
                           .column = wider.name,
                           .value = old != nullptr ? old->declaration : "",
                           .details = {typeOf(table, wider)}});
        }
        static const QRegularExpression notNull(QStringLiteral(R"(\s+NOT\s+NULL\b)"),
                                                QRegularExpression::CaseInsensitiveOption);
        sql.replace(found.capturedStart(), found.capturedLength(),
                    found.captured(1) + " " + toQString(typeOf(table, wider)) +
                        (wider.required ? found.captured(2) : found.captured(2).remove(notNull)));
        std::vector<std::string> names;
        for (const Column& column : table.columns) {
            if (!column.computed) {
                names.push_back(column.name);
            }
        }
        const std::string name = tableName(table);
        Statements statements{"ALTER TABLE " + name + " RENAME TO arcferry_narrow", sql.toStdString(),
                              "INSERT INTO " + name + " (" + quotedList(names) + ") SELECT " + quotedList(names) +
                                  " FROM arcferry_narrow"};
        // Otherwise the numbers of deleted rows would be given out again.
        if (static const QRegularExpression counts(QStringLiteral(R"(\bPRIMARY\s+KEY\b[^,)]*\bAUTOINCREMENT\b)"),
                                                   QRegularExpression::CaseInsensitiveOption);
            sql.contains(counts)) {
            const std::string own = enclosed(table.name, '\'');
            statements.push_back("DELETE FROM sqlite_sequence WHERE name = " + own);
            statements.push_back("UPDATE sqlite_sequence SET name = " + own + " WHERE name = 'arcferry_narrow'");
        }
        statements.emplace_back("DROP TABLE arcferry_narrow");
        statements.insert(statements.end(), table.definition.begin() + 1, table.definition.end());
        return statements;
    }

private:
    std::string idDeclaration() const override { return "integer PRIMARY KEY"; }
};

} // namespace

const SqlDialect& sqliteDialect()
{
    static const SqliteDialect dialect;
    return dialect;
}

} // namespace arcferry
