#pragma once

#include "ui/Console.h"

#include <QDialog>

namespace arcferry::ui {

/// Shows a fault with the lines around it, in a packet's file or in one of the site's own. It deletes itself.
class SourceDialog : public QDialog {
    Q_OBJECT

public:
    /// `explanation` replaces the fault's own words.
    SourceDialog(Console& console, const std::string& runId, const Fault& fault, QWidget* parent,
                 const QString& explanation = {});

private:
    Background m_reading;
};

} // namespace arcferry::ui
