#pragma once

#include "core/database/Database.h"
#include "core/database/oracle/OracleSql.h"

namespace arcferry::oracle {

/// One login, through the driver or through SQL*Plus.
class Session {
public:
    virtual ~Session() = default;

    virtual void execute(const std::string& sql) = 0;
    virtual std::unique_ptr<Cursor> select(const Query& query) = 0;
    /// The SQL for a text in the query, which it may add to the query's values.
    virtual std::string text(const Cell& value, Query& query) const = 0;

    void each(const Query& query, const std::function<void(Row)>& visit)
    {
        const std::unique_ptr<Cursor> cursor = select(query);
        while (const std::optional<Row> row = cursor->next()) {
            visit(*row);
        }
    }

    /// For small results; NULL comes as empty text.
    std::vector<std::vector<std::string>> rows(const std::vector<std::string>& columns, const std::string& from)
    {
        Query query{.from = from};
        std::ranges::transform(columns, std::back_inserter(query.columns), [](auto& sql) { return Selected{sql}; });
        std::vector<std::vector<std::string>> found;
        each(query, [&](Row row) {
            std::ranges::transform(row, std::back_inserter(found.emplace_back()),
                                   [](const Cell& cell) { return std::string(cell.value_or("")); });
        });
        return found;
    }

    std::vector<std::string> values(const std::string& column, const std::string& from)
    {
        std::vector<std::string> found;
        each({{{column}}, from}, [&](Row row) { found.emplace_back(row.front().value_or("")); });
        return found;
    }
};

} // namespace arcferry::oracle
