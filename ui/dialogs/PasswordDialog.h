#pragma once

#include "ui/Background.h"

#include <QDialog>

namespace arcferry::ui {

/// Asks for the password of a database or a file server, and keeps it in the keychain. It deletes itself.
class PasswordDialog : public QDialog {
    Q_OBJECT

public:
    PasswordDialog(const std::string& url, QWidget* parent);

private:
    Background m_keeping;
};

} // namespace arcferry::ui
