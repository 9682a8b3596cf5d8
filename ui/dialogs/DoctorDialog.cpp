#include "ui/dialogs/DoctorDialog.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

#include <QHeaderView>

namespace arcferry::ui {

namespace {

using State = Diagnosis::State;

/// A row for each remark.
std::vector<TableRow> rowsFor(const std::vector<Diagnosis>& findings)
{
    constexpr std::array Tones{Tone::Good, Tone::Warning, Tone::Bad, Tone::Neutral};
    std::vector<TableRow> rows;
    for (const Diagnosis& found : findings) {
        for (const std::string& remark : found.remarks.empty() ? std::vector<std::string>(1) : found.remarks) {
            rows.push_back({{toQString(found.title), toQString(stateTitle(found.state)), toQString(remark)},
                            Tones.at(static_cast<std::size_t>(found.state))});
        }
    }
    return rows;
}

} // namespace

DoctorDialog::DoctorDialog(const Examination& examination, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Doctor"));
    resize(1000, 460);
    auto* banner = new Banner;
    banner->setObjectName("doctorVerdict");
    auto* table = new TextTable("findings", tr("Findings"), {tr("Check"), tr("Result"), tr("Remark")});
    table->setWordWrap(true);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto show = [=](const Result<std::vector<Diagnosis>>& findings) {
        if (!findings) {
            return banner->say(findings.error());
        }
        table->setRows(rowsFor(*findings));
        table->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
        const auto countOf = [&](State state) { return std::ranges::count(*findings, state, &Diagnosis::state); };
        if (countOf(State::Bad) > 0) {
            banner->say(Tone::Bad, tr("Checks that failed: %1.").arg(countOf(State::Bad)));
        } else {
            banner->say(countOf(State::Good) == std::ssize(*findings) ? Tone::Good : Tone::Warning,
                        tr("No check failed."));
        }
    };
    const auto examine = [=, this] {
        if (!m_examining.isBusy()) {
            banner->say(Tone::Busy, tr("Checking…"));
            m_examining.run(examination, show);
        }
    };
    setLayout(row({stacked({banner, table,
                            row({button("checkAgain", tr("Check &again"), this, examine), nullptr,
                                 button("close", tr("Close"), this, [this] { close(); })})})}));
    examine();
}

} // namespace arcferry::ui
