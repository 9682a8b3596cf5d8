#include "ui/panels/MappingPanel.h"

#include "core/base/FileSystem.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/formats/DelimitedText.h"
#include "ui/dialogs/mapping/MappingDialog.h"
#include "ui/widgets/Banner.h"

#include <QFormLayout>
#include <QPointer>

namespace arcferry::ui {

MappingPanel::MappingPanel(Console& console)
    : Page(console), m_table(new TextTable("mappings", tr("Mappings"),
                                           {tr("Mapping"), tr("Title"), tr("Files"), tr("Table"), tr("State")},
                                           tr("The site has no mapping."))),
      m_open(button("openMapping", tr("O&pen…"), this, [this] { openChosen(); })),
      m_new(button("newMapping", tr("&New from a sample file…"), this, [this] { askForNew(); }))
{
    setParts({m_table, row({m_open, m_new, nullptr})});
    setFocusProxy(m_table);
    connect(m_table, &TextTable::activated, this, &MappingPanel::openChosen);
    connect(m_table, &TextTable::choiceChanged, this, [this] { m_open->setEnabled(m_table->chosenRow().has_value()); });
}

void MappingPanel::reload()
{
    const auto read = [](const Site& site) {
        return std::pair(mappingStates(site), mayWrite(site.path(&Settings::mappings) / "new"));
    };
    console().ask(m_reading, read, [this](auto& found) {
        m_mappings = std::move(found.first);
        m_new->setEnabled(found.second);
        m_table->setItems(m_mappings, [](const MappingState& state) {
            const QString name = toQString(state.file.stem().string());
            return TableRow{{name, toQString(state.label), toQString(state.files), toQString(state.tables),
                             state.fault ? toQString(state.fault->message()) : tr("Suits its table")},
                            state.fault ? Tone::Bad : Tone::Good,
                            name};
        });
        m_table->chooseFirstIfNone();
    });
}

void MappingPanel::openChosen()
{
    if (const MappingState* state = m_table->chosenOf(m_mappings)) {
        (new MappingDialog(console(), state->file, {}, this))->open();
    }
}

void MappingPanel::askForNew()
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New mapping"));
    dialog->setMinimumWidth(560);
    auto* form = new QFormLayout(dialog);
    auto* banner = new Banner;
    QLineEdit* name = fileStemEdit("newName", tr("Name"));
    QLineEdit* sample = lineEdit("newSample", tr("Sample text file"));
    QLineEdit* table = lineEdit("newTable", tr("Table in the archive"));
    QComboBox* separator = comboBox("newSeparator", tr("Separator"), {",", ";", "|", "\\t"});
    form->addRow(banner);
    form->addRow(name->accessibleName(), name);
    form->addRow(sample->accessibleName(), withBrowseButton(sample, false));
    form->addRow(separator->accessibleName(), separator);
    form->addRow(table->accessibleName(), table);
    const auto propose = [=, this] {
        const ProposalOptions options{sample->text().toStdString(), textIn(table),
                                      typedSeparator(separator->currentText().toStdString())};
        const auto work = [folder = console().folder(), options,
                           stem = (name->text().isEmpty() ? "new" : name->text()).toStdString()] {
            const Site site = Site::open(folder);
            const Path file = site.path(&Settings::mappings) / (stem + ".toml");
            if (isPresent(file)) {
                refuseCall(worded(tr("There is a mapping %1 already."), stem));
            }
            return std::pair(file, proposeMapping(site, options));
        };
        m_proposing.run(work, [this, dialog = QPointer(dialog), banner](const auto& proposal) {
            if (!dialog || !dialog->isVisible()) {
                return;
            }
            if (!proposal) {
                banner->say(Tone::Bad, toQString(proposal.error().message()));
            } else {
                dialog->close();
                (new MappingDialog(console(), proposal->first, proposal->second, this))->open();
            }
        });
    };
    form->addRow(row({nullptr, button("propose", tr("Propose a mapping"), dialog, propose),
                      button("close", tr("Cancel"), dialog, [dialog] { dialog->close(); })}));
    dialog->open();
}

} // namespace arcferry::ui
