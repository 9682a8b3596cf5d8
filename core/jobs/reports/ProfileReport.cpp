#include "core/base/Language.h"
#include "core/base/Text.h"
#include "core/jobs/Profile.h"
#include "core/jobs/reports/Reports.h"

namespace arcferry {

namespace {

using std::to_string;

std::string keysOf(const TableInfo& table, const Column& column)
{
    std::vector<std::string> keys;
    for (const Index& index : table.indexes) {
        if (positionOf(index.columns, column.name)) {
            const QString kind = index.use == Index::Use::Primary ? QObject::tr("primary key (%1)")
                                 : index.isUnique()               ? QObject::tr("unique (%1)")
                                                                  : QObject::tr("index (%1)");
            keys.push_back(worded(kind, joined(index.columns, ", ")));
        }
    }
    for (const ForeignKey& key : table.foreignKeys) {
        if (positionOf(key.columns, column.name)) {
            keys.push_back(worded(QObject::tr("refers to %1"), key.parent));
        }
    }
    return joinedAsPhrases(keys);
}

} // namespace

Document profileReport(const Site& site, const Profile& profile)
{
    const std::string column = worded(QObject::tr("Column"));
    Document::Section dictionary{worded(QObject::tr("Data dictionary")),
                                 {},
                                 {column, worded(QObject::tr("Type")), worded(QObject::tr("Required")),
                                  worded(QObject::tr("Default")), worded(QObject::tr("Keys"))}};
    Document::Section values{worded(QObject::tr("Values")),
                             {},
                             {column, numbersHeading(QObject::tr("Nulls")), numbersHeading(QObject::tr("Distinct")),
                              worded(QObject::tr("Least")), worded(QObject::tr("Greatest")),
                              numbersHeading(QObject::tr("Characters in the longest")),
                              worded(QObject::tr("Longest"))}};
    for (const ColumnProfile& own : profile.columns) {
        const Column& about = own.column;
        dictionary.rows.push_back({about.name, about.declaration.empty() ? about.type.toString() : about.declaration,
                                   about.required ? worded(QObject::tr("yes")) : "", about.defaultSql,
                                   keysOf(profile.table, about)});
        values.rows.push_back({about.name, to_string(own.nulls),
                               to_string(own.distinct) + (own.distinct >= ColumnProfile::MostDistinct ? "+" : ""),
                               own.least.value_or(""), own.most.value_or(""), to_string(own.longestCharacters),
                               own.longest.value_or("")});
    }
    Document::Section misfits{
        worded(QObject::tr("Failing checks, and what would not fit")),
        profile.fitted.empty()    ? worded(QObject::tr("The fit was not checked, since no target table was named."))
        : profile.misfits.empty() ? worded(QObject::tr("Every row would fit the table %1."), profile.fitted)
                                  : "",
        {worded(QObject::tr("Kind")), numbersHeading(QObject::tr("Cases")), worded(QObject::tr("First case")),
         worded(QObject::tr("What is wrong"))}};
    for (const auto& [fault, count] : profile.misfits) {
        misfits.rows.push_back({worded(fault.warning ? QObject::tr("Warning") : QObject::tr("Error")), to_string(count),
                                fault.place(), fault.message()});
    }
    Document document = newDocument(site, QObject::tr("Data profile"),
                                    {{worded(QObject::tr("Source")), profile.table.name},
                                     {worded(QObject::tr("Rows")), to_string(profile.rows)},
                                     {worded(QObject::tr("Target table")), profile.fitted}});
    document.sections.insert(document.sections.end(), {dictionary, values, misfits});
    return document;
}

} // namespace arcferry
