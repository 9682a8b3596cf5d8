#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SharedOptions.h"
#include "app/cli/Terminal.h"
#include "core/base/Json.h"
#include "core/base/Language.h"
#include "core/jobs/Profile.h"

namespace arcferry::cli {

namespace {

QJsonObject profileJson(const Profile& profile)
{
    const auto text = [](const std::optional<std::string>& value) {
        return value ? QJsonValue(toQString(*value)) : QJsonValue();
    };
    const auto columnJson = [&](const ColumnProfile& own) {
        return QJsonObject{{"name", toQString(own.column.name)},
                           {"type", toQString(own.column.type.toString())},
                           {"required", own.column.required},
                           {"nulls", qint64{own.nulls}},
                           {"distinct", qint64{own.distinct}},
                           {"least", text(own.least)},
                           {"greatest", text(own.most)},
                           {"longest", text(own.longest)},
                           {"longest_characters", static_cast<qint64>(own.longestCharacters)}};
    };
    const auto misfitJson = [](const Misfit& misfit) {
        return QJsonObject{{"count", qint64{misfit.count}}, {"first", toJson(misfit.first)}};
    };
    return {{"source", toQString(profile.table.name)},
            {"rows", qint64{profile.rows}},
            {"columns", jsonArray(profile.columns, columnJson)},
            {"misfits", jsonArray(profile.misfits, misfitJson)}};
}

int runProfile(const Call& call)
{
    const std::vector<std::string> arguments = call.arguments();
    if (!arguments.empty() && call.has("table")) {
        refuse(QObject::tr("Name a file or --table, not both. The table that a file is to fit is --into."));
    }
    const ProfileOptions options{{.file = arguments.empty() ? "" : arguments.front(),
                                  .sheet = sheetOptionsOf(call),
                                  .target = call.url("to"),
                                  .table = call.value("into").value_or(""),
                                  .mapping = mappingOf(call)},
                                 call.url("from"),
                                 arguments.empty() ? call.required("table") : ""};
    const std::optional<std::string> file = call.value("report");
    const QString language = call.language();
    if (file) {
        Document::requireEnding(*file);
    }
    const Site site = Site::open(call.site());
    Profile profile;
    runInTerminal([&](RunControl& control) {
        profile = profileData(site, options, control);
        return JobResult();
    });
    call.tell(profileReport(site, profile).toText());
    if (file) {
        const SpokenLanguage spoken(language);
        profileReport(site, profile).write(*file);
    }
    return printResult({}, call.wantsJson(), {{"profile", profileJson(profile)}});
}

} // namespace

Command profileCommand()
{
    const QString name = QObject::tr("NAME");
    return {"profile",
            QObject::tr("[FILE]"),
            QObject::tr("Describe a file's or a table's columns, and say what would not fit."),
            0,
            1,
            QList<QCommandLineOption>{
                {"table", QObject::tr("The table to describe, instead of a file."), name},
                {"from", QObject::tr("Its database. Default: the site's archive."), QObject::tr("URL")},
                {"into", QObject::tr("The table that the rows are to fit."), name},
                {"to", QObject::tr("Its database. Default: the site's archive."), QObject::tr("URL")},
                mappingOption(),
                noMappingOption(),
                reportOption("report"),
                languageOption()} +
                sheetOptions(),
            runProfile};
}

} // namespace arcferry::cli
