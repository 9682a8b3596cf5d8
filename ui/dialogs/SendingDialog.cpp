#include "ui/dialogs/SendingDialog.h"

#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "core/base/Rights.h"
#include "core/jobs/send/Send.h"
#include "core/jobs/send/Sending.h"
#include "ui/dialogs/PasswordDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/GridEditor.h"

#include <QCheckBox>
#include <QFormLayout>

namespace arcferry::ui {

struct SendingDialog::Stored {
    std::string text;
    bool mayEdit = false;
    TitledValues mappings;
};

void SendingDialog::openOver(QWidget* parent, Console& console, Background& reading)
{
    const auto read = [](const Site& site) {
        const Path file = site.sendingFile();
        Stored stored{isPresent(file) ? readFile(file) : "",
                      mayWrite(file) && mayWrite(Site::settingsFile(site.folder()))};
        // A new row shows the first choice, and has no mapping until one is picked.
        stored.mappings.emplace_back();
        for (const Mapping& mapping : loadMappings(site.path(&Settings::mappings))) {
            stored.mappings.emplace_back(toQString(mapping.name), toQString(mapping.name + " " + mapping.label));
        }
        return stored;
    };
    console.ask(reading, read, [parent, &console](const Stored& stored) {
        auto* dialog = new SendingDialog(console, stored, parent);
        connect(dialog, &QDialog::accepted, &console, &Console::refresh);
        dialog->open();
    });
}

SendingDialog::SendingDialog(Console& console, const Stored& stored, QWidget* parent)
    : DefinitionDialog(console, stored.text, stored.mayEdit, parent), m_sender(lineEdit("sender", tr("Sender"))),
      m_source(lineEdit("source", tr("Business database"))), m_scans(lineEdit("scans", tr("Path of a scan"))),
      m_to(lineEdit("sendTo", tr("Send to"))), m_times(lineEdit("sendTimes", tr("Every day at"))),
      m_sweep(lineEdit("sendSweep", tr("Hours between sweeps"))),
      m_keep(lineEdit("keepDays", tr("Days to keep a confirmed packet"))),
      m_oldForm(new QCheckBox(tr("The older form (no header, GB18030), for a receiver that is not Arcferry"))),
      m_inputs(new GridEditor("inputs", tr("Where each kind of file comes from"),
                              {{"mapping", tr("Mapping"), GridColumn::Kind::Choice, stored.mappings, 11},
                               {.key = "table", .title = tr("Table"), .width = 7},
                               {.key = "query", .title = tr("Or a query"), .width = 10},
                               {.key = "key", .title = tr("Key fields")},
                               {.key = "day", .title = tr("Column with the day")},
                               {.key = "stamp", .title = tr("Time stamp")},
                               {.key = "overlap", .title = tr("Overlap")}}))
{
    setWindowTitle(tr("Sending"));
    m_oldForm->setObjectName("oldForm");
    m_oldForm->setEnabled(stored.mayEdit);
    m_inputs->setReadOnly(!stored.mayEdit);
    connect(m_oldForm, &QCheckBox::clicked, this, &SendingDialog::takeForm);
    connect(m_inputs, &GridEditor::edited, this, &SendingDialog::takeForm);
    const auto passwordButton = [this](const char* id, const QString& text, const QLineEdit* url) {
        return button(id, text, this, [this, url] { (new PasswordDialog(textIn(url), this))->open(); });
    };
    QPushButton* testing = button("testSending", tr("Test"), this, [this] {
        test([](const Site& site, const std::string& text) {
            return trySending(site, Sending::parse(text, "sending.toml"));
        });
    });
    begin(stacked({formOf({{m_sender, "SY01"},
                           {m_source, "oracle://user@host:1521/service"},
                           {m_scans, "/srv/scans/{gdh}/{wjm}"},
                           {m_to, tr("A folder, sftp://user@host/folder or ftps://user@host/folder")},
                           {m_times, tr("Never; or like 02:00, 13:00")},
                           {m_sweep, toQString(Sending().sweepHours)},
                           {m_keep, toQString(Sending().keepDays)}}),
                   row({m_oldForm, nullptr, passwordButton("sourcePassword", tr("Database password…"), m_source),
                        passwordButton("linkPassword", tr("Server password…"), m_to), testing}),
                   m_inputs}),
          &Site::sendingFile);
}

std::string SendingDialog::textOfForm() const
{
    Sending sending{textIn(m_sender), textIn(m_source), textIn(m_scans),
                    textIn(m_to),     textIn(m_times),  m_oldForm->isChecked()};
    sending.sweepHours = countIn(textIn(m_sweep)).value_or(sending.sweepHours);
    sending.keepDays = countIn(textIn(m_keep)).value_or(sending.keepDays);
    for (const QJsonObject& input : objectsOf(m_inputs->items())) {
        sending.inputs[cellIn(input, "mapping")] = {cellIn(input, "table"),
                                                    cellIn(input, "query"),
                                                    namesIn(cellIn(input, "key")),
                                                    cellIn(input, "stamp"),
                                                    countIn(cellIn(input, "overlap")),
                                                    cellIn(input, "day")};
    }
    sending.inputs.erase("");
    return sending.toToml();
}

void SendingDialog::showInForm(const std::string& text)
{
    const Sending sending = Sending::parse(text, "sending.toml");
    m_sender->setText(toQString(sending.sender));
    m_source->setText(toQString(sending.source));
    m_scans->setText(toQString(sending.scans));
    m_to->setText(toQString(sending.to));
    m_times->setText(toQString(sending.times));
    m_sweep->setText(toQString(sending.sweepHours));
    m_keep->setText(toQString(sending.keepDays));
    m_oldForm->setChecked(sending.oldForm);
    m_inputs->setItems(jsonArray(sending.inputs, [](const auto& entry) {
        const auto& [mapping, input] = entry;
        return QJsonObject{{"mapping", toQString(mapping)},
                           {"table", toQString(input.table)},
                           {"query", toQString(input.query)},
                           {"key", toQString(joined(input.key, ", "))},
                           {"day", toQString(input.day)},
                           {"stamp", toQString(input.stamp)},
                           {"overlap", input.overlap ? toQString(*input.overlap) : ""}};
    }));
}

DefinitionDialog::Saver SendingDialog::saver() const
{
    return [](const Site& site, const std::string& opened, const std::string& text) {
        Sending::parse(text, site.sendingFile());
        saveVersion(site, site.sendingFile(), opened, text);
    };
}

} // namespace arcferry::ui
