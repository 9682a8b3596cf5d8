#include "ui/widgets/HistoryView.h"

#include "core/base/Diff.h"

namespace arcferry::ui {

HistoryView::HistoryView()
    : m_table(new TextTable("versions", tr("Versions"), {tr("Version"), tr("Saved"), tr("By")},
                            tr("No version has been saved here yet."))),
      m_difference(new LinesView("difference", tr("Changes since that version"))),
      m_restore(button("restore", tr("Go back to this version"), this, [this] {
          if (const Version* version = m_table->chosenOf(m_versions)) {
              Q_EMIT restoreAsked(std::string(version->text));
          }
      }))
{
    setLayout(
        row({splitter(Qt::Horizontal, {{stacked({m_table, row({m_restore, nullptr})}), 2},
                                       {stacked({plainLabel(tr("Changes since that version")), m_difference}), 3}})}));
    connect(m_table, &TextTable::choiceChanged, this, &HistoryView::showDifference);
    showDifference();
}

void HistoryView::setVersions(std::vector<Version> versions, bool mayRestore)
{
    m_versions = std::move(versions);
    m_mayRestore = mayRestore;
    m_table->setItems(m_versions, [this](const Version& version) {
        const QString number = QString::number(std::ssize(m_versions) - (&version - m_versions.data()));
        return TableRow{{number, toQString(version.time),
                         version.user.empty() ? tr("(as found in the file)") : toQString(version.user)},
                        {},
                        number};
    });
}

void HistoryView::setPresentText(const std::string& text)
{
    m_present = text;
    showDifference();
}

void HistoryView::showDifference()
{
    const Version* version = m_table->chosenOf(m_versions);
    m_restore->setEnabled(m_mayRestore && version != nullptr && version->text != m_present);
    QStringList lines;
    std::map<int, Tone> marks;
    for (const DiffLine& line : version != nullptr ? diffLines(version->text, m_present) : std::vector<DiffLine>()) {
        if (line.mark != ' ') {
            marks[static_cast<int>(lines.size())] = line.mark == '+' ? Tone::Good : Tone::Bad;
        }
        lines << line.mark + (" " + toQString(line.text));
    }
    m_difference->showLines(lines, marks);
}

} // namespace arcferry::ui
