#include "app/cli/Command.h"

#include "app/cli/Output.h"

#include <QCoreApplication>

namespace arcferry::cli {

namespace {

std::vector<Command> allCommands()
{
    return {initCommand(),    demoCommand(),     importCommand(),        undoCommand(),    setAsideCommand(),
            extractCommand(), verifyCommand(),   reportCommand(),        exportCommand(),  tierCommand(),
            profileCommand(), backupCommand(),   restoreCommand(),       loadCommand(),    syncCommand(),
            statusCommand(),  scheduleCommand(), checkMappingsCommand(), proposeCommand(), doctorCommand(),
            ddlCommand(),     passwordCommand()};
}

QList<QCommandLineOption> commonOptions()
{
    return {{"site", QObject::tr("The site's folder. Default: one in your data folder."), QObject::tr("FOLDER")},
            {"json", QObject::tr("Print one JSON object instead of text.")},
            {{"h", "help"}, QObject::tr("Show this help.")},
            {"version", QObject::tr("Show the version.")}};
}

QString helpLine(const QString& term, const QString& meaning)
{
    constexpr qsizetype Column = 21;
    // A terminal gives each Chinese character two cells.
    const auto wide = std::ranges::count_if(term, [](QChar c) { return c.script() == QChar::Script_Han; });
    return "  " + term.leftJustified(Column - wide) + " " + meaning + "\n";
}

std::string helpText(const QString& usage, const QString& summary, const std::vector<Command>& commands,
                     const QList<QCommandLineOption>& options)
{
    QString text = QObject::tr("Usage: arcferry-cli %1").arg(usage) + "\n\n" + summary + "\n\n";
    for (const Command& command : commands) {
        text += helpLine(command.name + " " + command.arguments, command.summary);
    }
    text += commands.empty() ? "" : "\n";
    for (const QCommandLineOption& option : options) {
        text += helpLine("--" + option.names().last() + " " + option.valueName(), option.description());
    }
    return (text + "\n" +
            QObject::tr("Exit codes: 0 done, 1 data refused, 2 wrong call or settings, 3 try again later,\n4 imported "
                        "with dossiers held, 130 cancelled."))
        .toStdString();
}

int runCommand(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    if (!parser.parse(words)) {
        refuse(parser.errorText());
    }
    const Call call(parser);
    const QString usage = (command.name + " " + command.arguments).trimmed();
    if (call.has("help")) {
        printLine(helpText(usage, command.summary, {}, command.options + commonOptions()));
        return 0;
    }
    if (const std::size_t count = call.arguments().size();
        count < command.leastArguments || count > command.mostArguments) {
        refuse(QObject::tr("Usage: arcferry-cli %1.").arg(usage));
    }
    // What a script's unset variable gives. As a path it would mean the current folder.
    if (call.value("site") == "" || parser.positionalArguments().contains(QString())) {
        refuse(QObject::tr("An argument is empty."));
    }
    return command.run(call);
}

/// Read with the command's own options, since the value of one may stand before its name.
bool isNamedIn(const QStringList& words, const Command& command)
{
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    parser.parse(words);
    return parser.positionalArguments().value(0) == command.name;
}

int dispatch(const QStringList& words)
{
    // The command's own options are still unknown, so errors do not count yet.
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    parser.parse(words);
    if (Call(parser).has("version")) {
        printLine("arcferry-cli " + QCoreApplication::applicationVersion().toStdString());
        return 0;
    }
    const std::vector<Command> commands = allCommands();
    if (const auto command = std::ranges::find_if(commands, std::bind_front(isNamedIn, words));
        command != commands.end()) {
        return runCommand(*command, words);
    }
    const QString name = parser.positionalArguments().value(0);
    if (!Call(parser).has("help")) {
        refuse(name.isEmpty() ? QObject::tr("A command is missing.")
                              : QObject::tr("There is no command %1.").arg(name));
    }
    printLine(helpText(QObject::tr("COMMAND [OPTIONS]"),
                       QObject::tr("Moves a day's records and their scans into the archive, whole or not at all."),
                       commands, commonOptions()));
    return 0;
}

} // namespace

int runCommandLine(const QStringList& words)
{
    const Result<int> code = attempt([&] { return dispatch(words); });
    return code ? *code : printResult({.faults = {code.error()}}, words.contains(u"--json"));
}

} // namespace arcferry::cli
