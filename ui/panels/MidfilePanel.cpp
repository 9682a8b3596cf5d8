#include "ui/panels/MidfilePanel.h"

#include "ui/widgets/LinesView.h"
#include "ui/widgets/Prompts.h"

#include <QSpinBox>

namespace arcferry::ui {

MidfilePanel::MidfilePanel(Console& console)
    : Page(console),
      m_table(new TextTable("midfiles", tr("Midfiles"), {tr("Packet"), tr("File"), tr("Size"), tr("Run")},
                            tr("No failed run has left files."))),
      m_preview(new LinesView("midfileText", tr("Preview"))), m_line(new QSpinBox),
      m_cleanUp(button("cleanUp", tr("&Clear this run's files…"), this, [this] { cleanUp(); }))
{
    m_table->alignRight({2});
    m_line->setRange(1, INT_MAX);
    m_line->setKeyboardTracking(false);
    m_line->setAccessibleName(tr("Go to line"));
    setParts({splitter(Qt::Horizontal,
                       {{stacked({m_table, row({m_cleanUp, nullptr})}), 2},
                        {stacked({m_preview, row({m_encoding, nullptr, plainLabel(tr("Go to line")), m_line})}), 3}})});
    setFocusProxy(m_table);
    connect(m_table, &TextTable::choiceChanged, this, [this] {
        const QSignalBlocker quiet(m_line);
        m_line->setValue(1);
        showChoice();
    });
    connect(m_line, &QSpinBox::valueChanged, this, &MidfilePanel::showChoice);
}

void MidfilePanel::reload()
{
    console().ask(m_listing, listMidfiles, [this](std::vector<Midfile>& files) {
        m_files = std::move(files);
        m_table->setItems(m_files, [](const Midfile& file) {
            return TableRow{
                {toQString(file.packet), toQString(file.name), toQString(sizeText(file.size)), toQString(file.runId)},
                {},
                toQString(file.runId + file.name)};
        });
        m_table->chooseFirstIfNone();
    });
}

void MidfilePanel::showChoice()
{
    const Midfile* chosen = m_table->chosenOf(m_files);
    m_cleanUp->setEnabled(chosen != nullptr);
    const int line = m_line->value();
    const auto read = [file = chosen != nullptr ? *chosen : Midfile(), line](const Site& site) {
        return file.name.empty() ? TextExcerpt() : readSourceLines(site, file.runId, file.name, line);
    };
    console().ask(m_reading, read, [this, line](const TextExcerpt& excerpt) {
        m_preview->showExcerpt(excerpt, line > 1 ? line : 0);
        const QString words =
            excerpt.hasBadBytes ? tr("Read as %1. Bytes that do not fit are shown like \\xFF.") : tr("Read as %1.");
        m_encoding->setText(excerpt.encoding.empty() ? "" : words.arg(toQString(excerpt.encoding)));
    });
}

void MidfilePanel::cleanUp()
{
    if (const Midfile* file = m_table->chosenOf(m_files)) {
        confirm(this, tr("Clear the midfiles of %1?").arg(toQString(file->packet)),
                tr("They are only unpacked copies. The packet and the archive stay as they are."), tr("Clear"),
                [this, runId = file->runId] {
                    console().ask(
                        m_removing, [runId](const Site& site) { removeMidfiles(site, runId); },
                        [this](auto) { reload(); });
                });
    }
}

} // namespace arcferry::ui
