#pragma once

#include "core/database/oracle/OracleError.h"
#include "core/database/oracle/Session.h"
#include "core/database/oracle/Tool.h"

namespace arcferry::oracle {

/// One sqlplus that stays for all look-ups. It never holds changes to the target's tables: SQL*Plus commits when its
/// input ends, which is just what it sees if we are killed.
class SqlPlusSession : public Session {
public:
    explicit SqlPlusSession(const Login& login);
    ~SqlPlusSession() override;

    void execute(const std::string& sql) override;
    std::unique_ptr<Cursor> select(const Query& query) override;
    std::string text(const Cell& value, Query& /*query*/) const override { return textLiteral(value); }
    /// Ends any transaction, and logs in again if the connection was lost.
    void refresh();

private:
    class Rows;

    void open();
    void send(const std::string& input);
    /// The next line of the answer to what was sent, apart from messages. At its end, throws if there was an error.
    std::optional<std::string_view> nextLine();

    const Login& m_login;
    std::unique_ptr<Tool> m_tool;
    bool m_answering = false;
    std::string m_messages;
    std::optional<Fault> m_loss; ///< Why the connection is gone.
};

/// Statements for a sqlplus of their own, which rolls back at the first error. They are read from a file, so that
/// they run whole or not at all, whatever becomes of us.
class SqlPlusScript {
public:
    struct Stop {
        std::size_t statement = 0; ///< As add() numbered it; 0 if none was reached.
        OracleError error;
    };

    std::size_t add(const std::string& sql);
    void save(const Login& login, const Path& file) const;
    /// Nothing if it ran to its end.
    static std::optional<Stop> run(const Login& login, const Path& file);

private:
    std::string m_text;
    std::size_t m_count = 0;
};

} // namespace arcferry::oracle
