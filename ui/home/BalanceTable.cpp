#include "ui/home/BalanceTable.h"

namespace arcferry::ui {

namespace {

/// Grouped by hand: QLocale would take it through floating point.
QString moneyText(const std::optional<Decimal>& money)
{
    QString text = money ? toQString(money->toString(2)) : QString();
    for (qsizetype at = text.indexOf(u'.') - 3; at > 0 && text[at - 1].isDigit(); at -= 3) {
        text.insert(at, u',');
    }
    return text;
}

} // namespace

BalanceTable::BalanceTable(Console& console, const QString& whenEmpty)
    : TextTable("balances", tr("Sent and stored"),
                {tr("Business"), tr("Rows sent"), tr("Rows stored"), tr("Money sent"), tr("Money stored"),
                 tr("Pages sent"), tr("Pages stored"), tr("Result")},
                whenEmpty),
      m_console(console), m_whenNoRuns(whenEmpty)
{
    alignRight({1, 2, 3, 4, 5, 6});
    connect(&console, &Console::rereadAsked, this, [this] { m_shown = {}; });
}

TableRow BalanceTable::rowOf(const Balance& balance)
{
    const auto& [business, label, sent, stored, held, agrees] = balance;
    const QString result = !agrees    ? tr("Differs: changed since the import")
                           : held > 0 ? tr("Agrees; %1 more rows are held").arg(held)
                                      : tr("Agrees");
    return {{toQString(business == label ? label : business + " " + label).trimmed(), countText(sent.rows),
             countText(stored.rows), moneyText(sent.money), moneyText(stored.money), countText(sent.pages),
             countText(stored.pages), result},
            agrees && held == 0 ? Tone::Good : Tone::Warning};
}

void BalanceTable::showRuns(const std::vector<RunReport>& runs)
{
    setEmptyText(runs.empty() ? m_whenNoRuns : tr("Reading the archive back…"));
    m_console.ask(
        m_reading,
        [runs, known = m_shown](const Site& site) {
            return runs.empty() ? Reconciliation() : reconcile(site, runs, known);
        },
        [this, none = runs.empty()](Reconciliation& read) {
            m_shown = read;
            std::vector<Balance>& balances = read.balances;
            if (balances.size() > 1) {
                balances.insert(balances.begin(), totalOf(balances, tr("All").toStdString()));
            }
            setEmptyText(none ? m_whenNoRuns : tr("The packet held no records."));
            setItems(balances, rowOf);
        });
}

} // namespace arcferry::ui
