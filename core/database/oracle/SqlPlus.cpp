#include "core/database/oracle/SqlPlus.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <QObject>

namespace arcferry::oracle {

namespace {

// A row is printed as pieces between "~[" and "~]", in which "~," ends a value. So neither the blanks that SQL*Plus
// adds and trims nor the place where it breaks a row into lines can change a value.
constexpr std::string_view PieceStart = "~[";
constexpr std::string_view AnswerEnd = "~end";
constexpr std::string_view StatementMark = "~statement ";
constexpr std::pair<char, const char*> Escapes[]{{'~', "~"}, {'\n', "n"}, {'\r', "r"}, {'\t', "t"}, {'\0', "0"}};
/// At up to four bytes each, they fit into one expression.
constexpr int CharactersPerPiece = 990;

/// The site's glogin.sql runs at each login, and may have set anything.
constexpr std::string_view Settings = "SET AUTOCOMMIT OFF\nSET DEFINE OFF\nSET ESCAPE OFF\nSET ECHO OFF\n"
                                      "SET SQLBLANKLINES ON\nSET SQLCASE MIXED\nSET TERMOUT ON\nSET PAUSE OFF\n"
                                      "SET AUTOTRACE OFF\nSET TIMING OFF\nSET FEEDBACK OFF\nSET HEADING OFF\n"
                                      "SET PAGESIZE 0\nSET LINESIZE 4000\nSET LONG 4000\nSET LONGCHUNKSIZE 4000\n"
                                      "SET WRAP ON\nSET RECSEP OFF\nSET TAB OFF\nSET TRIMOUT ON\nSET ARRAYSIZE 500\n";

/// SQL*Plus looks at each line without regard to quotes, and goes on after one that it drops.
std::string asInput(const std::string& sql)
{
    constexpr std::size_t LongestLine = 2400;
    const bool isBlock = sql.ends_with("END;");
    for (const std::string_view whole : split(sql, '\n')) {
        const std::string_view line = trimmed(whole.substr(0, whole.find_last_not_of('\r') + 1));
        if (whole.size() > LongestLine || line == "/" || line == "." || line.starts_with('#') ||
            line.starts_with('@') || (line.ends_with(';') && !isBlock) ||
            (line.ends_with('-') && !line.ends_with("--"))) {
            throw Failure(
                {.code = FaultCode::StatementRefused,
                 .value = worded(QObject::tr("SQL*Plus would misread the line \"%1\""), shortened(line, 40))});
        }
    }
    return sql + "\n/\n";
}

std::string sessionSettings(const Login& login)
{
    std::string input(Settings);
    std::ranges::for_each(login.settings, [&](const std::string& sql) { input += asInput(sql); });
    return input;
}

std::unique_ptr<Tool> logIn(const Login& login, const Path& folder)
{
    const std::string password = login.password();
    auto tool = std::make_unique<Tool>(login, "sqlplus", std::vector<std::string>{"-S", "/nolog"}, folder);
    // An expired password makes it ask for a new one twice. What follows must differ, or it would become that.
    tool->write("SET DEFINE OFF\nCONNECT " + login.url.user + "/" + (password.empty() ? "" : '"' + password + '"') +
                "\nREM \"1\nREM \"2\nREM \"3\n");
    return tool;
}

std::string escaped(std::string sql)
{
    for (const auto& [character, letter] : Escapes) {
        sql = "REPLACE(" + sql + ", " + textLiteral(std::string_view(&character, 1)) + ", '~" + letter + "')";
    }
    return sql;
}

std::string selectList(const std::vector<Selected>& columns)
{
    std::string sql = "SELECT '~['";
    int room = CharactersPerPiece;
    const auto add = [&](const std::string& part, int characters) {
        if (characters > room) {
            sql += " || '~]',\n'~['";
            room = CharactersPerPiece;
        }
        sql += "\n  || " + part;
        room -= characters;
    };
    for (const Selected& column : columns) {
        if (column.characters <= CharactersPerPiece) {
            add(escaped(column.sql), column.characters);
        } else {
            int start = 1;
            for (; start <= column.characters; start += CharactersPerPiece) {
                add(escaped("SUBSTR(" + column.sql + ", " + std::to_string(start) + ", " +
                            std::to_string(CharactersPerPiece) + ")"),
                    CharactersPerPiece);
            }
            add("CASE WHEN LENGTH(" + column.sql + ") >= " + std::to_string(start) + " THEN '~!' END", 1);
        }
        add("'~,'", 1);
    }
    return sql + " || '~]'";
}

[[noreturn]] void failToRead(const QString& reason)
{
    throw Failure({.code = FaultCode::DatabaseError, .value = reason.toStdString()});
}

} // namespace

class SqlPlusSession::Rows : public Cursor {
public:
    Rows(SqlPlusSession& session, std::size_t width) : m_session(session), m_values(width + 1), m_cells(width) {}

    ~Rows() override
    {
        std::ignore = attempt([this] {
            while (m_session.nextLine()) {
            }
        });
    }

    std::optional<Row> next() override
    {
        std::ranges::for_each(m_values, &std::string::clear);
        for (m_column = 0; m_column < m_cells.size();) {
            const std::optional<std::string_view> line = m_session.nextLine();
            if (!line) {
                return m_column == 0 ? std::nullopt : (failToParse(), std::nullopt);
            }
            for (std::string_view rest = *line; !rest.empty(); rest = trimmed(rest)) {
                rest.starts_with(PieceStart) ? takePiece(rest) : failToParse();
            }
        }
        for (std::size_t column = 0; column < m_cells.size(); ++column) {
            m_cells[column] = m_values[column].empty() ? Cell() : Cell(m_values[column]);
        }
        return m_cells;
    }

private:
    [[noreturn]] static void failToParse() { failToRead(QObject::tr("SQL*Plus printed a row in an unknown form")); }

    void takePiece(std::string_view& rest)
    {
        for (rest.remove_prefix(PieceStart.size());;) {
            const std::size_t mark = rest.find('~');
            if (mark == std::string_view::npos || mark + 1 == rest.size() || m_column >= m_values.size()) {
                failToParse();
            }
            const char letter = rest[mark + 1];
            m_values[m_column].append(rest.substr(0, mark));
            rest.remove_prefix(mark + 2);
            const auto* escape = std::ranges::find(Escapes, letter, [](auto& pair) { return *pair.second; });
            if (letter == ']') {
                return;
            }
            if (letter == ',') {
                ++m_column;
            } else if (letter == '!') {
                failToRead(QObject::tr("a value is too long to be read through SQL*Plus"));
            } else {
                escape != std::end(Escapes) ? m_values[m_column].push_back(escape->first) : failToParse();
            }
        }
    }

    SqlPlusSession& m_session;
    std::vector<std::string> m_values; ///< With one more, for the nothing after the last.
    std::vector<Cell> m_cells;
    std::size_t m_column = 0;
};

SqlPlusSession::SqlPlusSession(const Login& login) : m_login(login)
{
    open();
}

SqlPlusSession::~SqlPlusSession()
{
    if (m_tool) {
        m_tool->write("EXIT ROLLBACK\n");
    }
}

void SqlPlusSession::open()
{
    m_tool = logIn(m_login, {});
    m_loss.reset();
    const auto opened = attempt([this] {
        send("WHENEVER SQLERROR CONTINUE NONE\n" + sessionSettings(m_login));
        while (nextLine()) {
        }
    });
    if (!opened) {
        throw Failure(m_loss.emplace(opened.error()));
    }
}

void SqlPlusSession::refresh()
{
    if (const auto alive = attempt([this] { execute("ROLLBACK"); }); !alive) {
        m_loss ? open() : throw Failure(alive.error());
    }
}

void SqlPlusSession::send(const std::string& input)
{
    if (m_loss || m_answering) {
        throw Failure(m_loss.value_or(Fault{.value = "a cursor is still open"}));
    }
    m_tool->write(input + "PROMPT " + std::string(AnswerEnd) + "\n");
    m_answering = true;
}

std::optional<std::string_view> SqlPlusSession::nextLine()
{
    while (m_answering) {
        const std::optional<std::string_view> line = m_tool->readLine();
        if (line && line->starts_with(PieceStart)) {
            return line;
        }
        m_answering = line && *line != AnswerEnd;
        if (!line) {
            m_loss = OracleError(m_messages + worded(QObject::tr("%1 ended unexpectedly"), "sqlplus")).fault();
        } else if (m_answering && !trimmed(*line).empty()) {
            m_messages.append(*line).append("\n");
        }
        if (const std::string messages = m_answering ? "" : std::exchange(m_messages, {});
            m_loss || std::ranges::any_of(split(messages, '\n'), OracleError::isMessage)) {
            const OracleError error(messages);
            // Without a number, SQL*Plus itself is at a loss, as when it is no longer connected.
            if (!m_loss && (error.endsSession() || error.number() == 0)) {
                m_loss = error.fault();
            }
            throw Failure(m_loss.value_or(error.fault()));
        }
    }
    return std::nullopt;
}

void SqlPlusSession::execute(const std::string& sql)
{
    send(asInput(sql));
    while (nextLine()) {
    }
}

std::unique_ptr<Cursor> SqlPlusSession::select(const Query& query)
{
    send(asInput(selectList(query.columns) + "\nFROM " + query.from));
    return std::make_unique<Rows>(*this, query.columns.size());
}

std::size_t SqlPlusScript::add(const std::string& sql)
{
    m_text += "\nPROMPT " + std::string(StatementMark) + std::to_string(++m_count) + "\n" + asInput(sql);
    return m_count;
}

void SqlPlusScript::save(const Login& login, const Path& file) const
{
    replaceFile(file, "WHENEVER SQLERROR EXIT FAILURE ROLLBACK\nWHENEVER OSERROR EXIT FAILURE ROLLBACK\n" +
                          sessionSettings(login) + m_text + "\nPROMPT " + std::string(AnswerEnd) +
                          "\nEXIT SUCCESS ROLLBACK\n");
}

std::optional<SqlPlusScript::Stop> SqlPlusScript::run(const Login& login, const Path& file)
{
    const std::unique_ptr<Tool> tool = logIn(login, file.parent_path());
    // After an interrupt, SQL*Plus leaves the script and reads on here.
    tool->write("@" + file.filename().native() + "\nEXIT FAILURE ROLLBACK\n");
    tool->closeInput();
    std::size_t reached = 0;
    bool ended = false;
    std::optional<Stop> stop;
    while (const std::optional<std::string_view> line = tool->readLine()) {
        if (line->starts_with(StatementMark)) {
            reached = toQString(line->substr(StatementMark.size())).toULongLong();
        } else if (!stop && OracleError::isMessage(*line)) {
            stop = {reached, OracleError(*line)};
        }
        ended = ended || *line == AnswerEnd;
    }
    if ((tool->exitCode() != 0 || !ended) && !stop) {
        return Stop{0, OracleError(worded(QObject::tr("%1 ended unexpectedly"), "sqlplus"))};
    }
    return stop;
}

} // namespace arcferry::oracle
