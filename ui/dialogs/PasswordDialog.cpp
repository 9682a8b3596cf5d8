#include "ui/dialogs/PasswordDialog.h"

#include "core/base/Secrets.h"
#include "core/database/DatabaseUrl.h"
#include "core/site/Settings.h"
#include "ui/widgets/Banner.h"

namespace arcferry::ui {

PasswordDialog::PasswordDialog(const std::string& url, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Password"));
    setMinimumWidth(560);
    const Result<std::string> name = attempt([&] { return keychainEntryFor(url); });
    auto* banner = new Banner;
    banner->setObjectName("passwordVerdict");
    QLineEdit* password = lineEdit("password", tr("Password"), true);
    password->setEchoMode(QLineEdit::Password);
    QPushButton* keep = button("keepPassword", tr("&Keep in the keychain"), this, [=, this] {
        banner->say(Tone::Busy, tr("Asking the keychain…"));
        m_keeping.run(
            [name, secret = password->text().toStdString()] { keepInKeychain(*name, secret); },
            [=, this](const auto& kept) { kept ? accept() : banner->say(Tone::Bad, toQString(kept.error().value)); });
    });
    QLabel* hint =
        hintLabel(tr("It is kept for this user's desktop only. An empty one removes it. A schedule that runs "
                     "as a service needs ?password_file=PATH in the URL."));
    setLayout(row({stacked({plainLabel(name ? toQString(*name) : ""), password, hint, banner,
                            row({nullptr, keep, button("close", tr("Cancel"), this, [this] { reject(); })})})}));
    layout()->setSizeConstraint(QLayout::SetMinimumSize);
    keep->setDefault(true);
    if (!name) {
        banner->say(Tone::Bad, toQString(name.error().value));
        password->setEnabled(false);
        keep->setEnabled(false);
    }
}

} // namespace arcferry::ui
