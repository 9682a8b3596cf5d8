#include "core/database/oracle/StagedLoad.h"

#include "core/base/FileSystem.h"
#include "core/base/Masking.h"
#include "core/base/Text.h"

#include <QObject>
#include <QUuid>

#include <re2/re2.h>

// The first half of a commit: control files, data files and SQL*Loader.
namespace arcferry::oracle {

namespace {

/// Quotes do not protect a record's end, so it must be something that no record holds. Inside a value a quote is
/// doubled, and at either end of one it has a comma beside it.
constexpr std::string_view RecordEnd = "|\"|\n";

/// Old tools are not safe with other characters in a file's name.
std::string fileStem(std::size_t number, std::string table)
{
    RE2::GlobalReplace(&table, R"(\W)", "_");
    return "sqlldr-" + std::to_string(number) + "-" + table;
}

std::size_t widthOf(const std::vector<const Step*>& steps)
{
    return std::ranges::max(steps, {}, [](const Step* step) { return step->widths.size(); })->widths.size();
}

} // namespace

StagedLoad::StagedLoad(Target target, PendingWrites& writes, const Database::Workspace& workspace)
    : m_target(std::move(target)), m_writes(writes), m_revision(writes.revision()), m_folder(workspace.midfiles),
      m_logs(workspace.logs), m_id(QUuid::createUuid().toString(QUuid::Id128).toStdString())
{
    if (m_folder.empty()) {
        m_folder = m_temporary.emplace().path();
    } else {
        makeFoldersDurably(m_folder);
    }
}

StagedLoad::~StagedLoad()
{
    if (m_staged > 0) {
        std::ignore = attempt([this] {
            m_target.session.execute("DELETE FROM " + ownRows());
            m_target.session.execute("COMMIT");
        });
    }
}

std::string StagedLoad::ownRows() const
{
    return m_target.staging + " WHERE load_id = '" + m_id + "'";
}

Path StagedLoad::newFile(const std::string& name)
{
    removeTree(m_folder / name);
    return m_files.emplace_back(m_folder / name);
}

void StagedLoad::requireNoOtherWriter()
{
    if (const std::optional<WriterLock>& lock = m_target.lock;
        lock && m_target.session.values("TO_CHAR(run_sequence)", lock->row) != std::vector{lock->sequence}) {
        throw Failure({.code = FaultCode::DatabaseBusy});
    }
}

void StagedLoad::stage()
{
    requireNoOtherWriter();
    std::vector<std::string> tables;
    for (const Step& step : m_writes.steps()) {
        if (!step.isStaged() || std::ranges::count(tables, step.table) > 0) {
            continue;
        }
        tables.push_back(step.table);
        std::vector<const Step*> steps;
        for (const Step& other : m_writes.steps()) {
            if (other.isStaged() && other.table == step.table) {
                steps.push_back(&other);
                m_staged += other.size();
            }
        }
        load(steps, fileStem(tables.size(), step.view.table));
    }
    if (m_staged == 0) {
        return;
    }
    const std::string count = m_target.session.values("TO_CHAR(COUNT(*))", ownRows()).at(0);
    // Its commit would have cleared our rows away.
    requireNoOtherWriter();
    if (count != std::to_string(m_staged)) {
        throw Failure({.code = FaultCode::DatabaseError,
                       .value = worded(QObject::tr("SQL*Loader staged %1 rows instead of %2"), count, m_staged)});
    }
}

void StagedLoad::load(const std::vector<const Step*>& steps, const std::string& stem)
{
    constexpr std::size_t WriteAt = std::size_t{1} << 20U;
    File data = File::create(newFile(stem + ".dat"));
    const std::size_t width = widthOf(steps);
    std::string text;
    for (const Step* step : steps) {
        m_writes.readLines(*step, [&](std::string_view number, std::string_view fields) {
            text.append(number).append(",").append(fields).append(width - step->widths.size(), ',').append(RecordEnd);
            if (text.size() >= WriteAt) {
                data.write(std::exchange(text, {}));
            }
        });
    }
    data.write(text);
    data.close();
    replaceFile(newFile(stem + ".ctl"), controlFile(steps, stem));
    runLoader(steps, stem);
    // It is as large as the table's rows, and explains nothing unless SQL*Loader has refused one of them.
    removeTree(m_folder / (stem + ".dat"));
}

std::string StagedLoad::controlFile(const std::vector<const Step*>& steps, const std::string& stem) const
{
    std::string text = "-- Rows for " + printable(steps.front()->table) +
                       "\nOPTIONS (ERRORS=0, ROWS=5000, BINDSIZE=8388608, READSIZE=8388608, DIRECT=FALSE)\n"
                       "LOAD DATA\nCHARACTERSET AL32UTF8\nINFILE '" +
                       stem + ".dat' \"str X'" + QByteArray(RecordEnd.data()).toHex().toUpper().toStdString() +
                       "'\"\nBADFILE '" + stem + ".bad'\nAPPEND\nPRESERVE BLANKS\nINTO TABLE " + m_target.staging +
                       "\nFIELDS TERMINATED BY ',' OPTIONALLY ENCLOSED BY '\"'\n(\n  LOAD_ID CONSTANT '" + m_id +
                       "',\n";
    if (m_target.lock) {
        text += "  SEEN_SEQUENCE CONSTANT '" + m_target.lock->sequence + "',\n";
    }
    text += "  STAGED_AT SYSDATE,\n  LINE_NO INTEGER EXTERNAL(20)";
    for (std::size_t column = 0; column < widthOf(steps); ++column) {
        // A field without a length ends at 255 bytes, and a needless length would shrink the bind array.
        std::size_t bytes = 1;
        std::vector<std::string> names;
        for (const Step* step : steps) {
            if (column < step->widths.size()) {
                bytes = std::max(bytes, step->widths[column]);
                const std::string name = printable(step->view.columns[column].name);
                if (!positionOf(names, name)) {
                    names.push_back(name);
                }
            }
        }
        text += "\n  , " + Staging::column(column) + " CHAR(" + std::to_string(bytes) + ") -- " + joined(names, " or ");
    }
    return text + "\n)\n";
}

/// Exit code 2 cannot tell one bad row from an abandoned load, so only 0 will do.
void StagedLoad::runLoader(const std::vector<const Step*>& steps, const std::string& stem)
{
    const Login& login = m_target.login;
    const Path logFile = newFile(stem + ".log");
    newFile(stem + ".bad");
    const std::string password = login.password();
    Tool loader(login, "sqlldr",
                {"userid=" + (password.empty() ? "/" : login.url.user), "control=" + stem + ".ctl",
                 "log=" + stem + ".log", "silent=feedback"},
                m_folder);
    loader.write(RE2::FullMatch(password, R"([\w$#]*)") ? password + "\n" : '"' + password + "\"\n");
    loader.closeInput();
    std::string output;
    while (const std::optional<std::string_view> line = loader.readLine()) {
        output.append(*line).append("\n");
    }
    const int exitCode = loader.exitCode();
    const std::string log = isPresent(logFile) ? readFile(logFile) : "";
    if (!m_logs.empty() && !log.empty()) {
        makeFoldersDurably(m_logs);
        replaceFile(m_logs / logFile.filename(),
                    "Rows for: " + printable(steps.front()->view.table) + "\n" + maskIdNumbers(log));
    }
    if (exitCode == 0) {
        return;
    }
    const std::string summary = worded(QObject::tr("sqlldr ended with the code %1"), exitCode);
    const Fault fault = OracleError(summary + "\n" + log + "\n" + output).fault();
    std::int64_t record = 0;
    if (fault.code == FaultCode::RowRejected && RE2::PartialMatch(log, R"(Record (\d+): Rejected)", &record)) {
        for (const Step* step : steps) {
            if (record <= step->size()) {
                throw Failure(m_writes.refusalOf(step->first + record - 1, fault.details.front()));
            }
            record -= step->size();
        }
    }
    throw Failure(fault);
}

} // namespace arcferry::oracle
