#pragma once

#include "core/jobs/Doctor.h"
#include "ui/Background.h"

#include <QDialog>

namespace arcferry::ui {

/// Runs the doctor's checks, and shows what they find. It deletes itself.
class DoctorDialog : public QDialog {
    Q_OBJECT

public:
    using Examination = std::function<std::vector<Diagnosis>()>;

    /// `examination` runs off the GUI thread.
    DoctorDialog(const Examination& examination, QWidget* parent);

private:
    Background m_examining;
};

} // namespace arcferry::ui
