#include "app/cli/SharedOptions.h"

namespace arcferry::cli {

QCommandLineOption reportOption(const char* name)
{
    return {name, QObject::tr("The report's file: .html, or .xlsx for a spreadsheet."), QObject::tr("FILE")};
}

QCommandLineOption languageOption()
{
    return {"language", QObject::tr("The report's language: zh or en."), QObject::tr("NAME")};
}

QCommandLineOption dryRunOption()
{
    return {"dry-run", QObject::tr("Report what would happen, and change nothing.")};
}

QCommandLineOption supersedeOption()
{
    return {"supersede", QObject::tr("Replace archived rows that differ. Their old values are kept.")};
}

QCommandLineOption mappingOption()
{
    return {"mapping", QObject::tr("The mapping whose rules and checks apply."), QObject::tr("FILE")};
}

QCommandLineOption noMappingOption()
{
    return {"no-mapping", QObject::tr("Copy the columns, even if the site has a mapping for the table.")};
}

std::optional<std::string> mappingOf(const Call& call)
{
    return call.has("no-mapping") ? "" : call.value("mapping");
}

QList<QCommandLineOption> sheetOptions()
{
    const QString name = QObject::tr("NAME");
    return {{"sheet", QObject::tr("The sheet of a workbook."), name},
            {"encoding", QObject::tr("The encoding of a text file. Default: UTF-8."), name},
            {"separator", QObject::tr("What parts the fields of a text file, such as ; or tab."), QObject::tr("TEXT")},
            {"header-row", QObject::tr("The row with the headings; 0 if there is none."), QObject::tr("NUMBER")},
            {"decimal-comma", QObject::tr("1,5 is one and a half.")},
            {"decimal-point", QObject::tr("1.500 is one and a half.")},
            {"date-format", QObject::tr("How dates are typed, such as DD/MM/YYYY."), QObject::tr("MASK")}};
}

SheetOptions sheetOptionsOf(const Call& call)
{
    // Not the site's encoding: UTF-8 text is often valid GB18030 too, and would be garbled without a fault.
    SheetOptions options{.sheet = call.value("sheet"),
                         .encoding = call.value("encoding").value_or("UTF-8"),
                         .separator = call.value("separator"),
                         .headerRow = call.number("header-row"),
                         .dateFormat = call.value("date-format")};
    if (call.has("decimal-comma") && call.has("decimal-point")) {
        refuse(QObject::tr("Give --decimal-comma or --decimal-point, not both."));
    }
    if (call.has("decimal-comma") || call.has("decimal-point")) {
        options.decimalMark = call.has("decimal-comma") ? DecimalMark::Comma : DecimalMark::Point;
    }
    return options;
}

} // namespace arcferry::cli
