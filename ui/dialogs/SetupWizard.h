#pragma once

#include "core/jobs/views/Preview.h"
#include "ui/Background.h"

#include <QWizard>

class QComboBox;
class QLineEdit;
class QRadioButton;

namespace arcferry::ui {

class Banner;
class LinesView;

/// The first run: a demo, a new site, or one that exists. It is accepted once the site is ready.
class SetupWizard : public QWizard {
    Q_OBJECT

public:
    explicit SetupWizard(const Path& folder, QWidget* parent = nullptr);

    Path siteFolder() const;
    int nextId() const override;
    void accept() override;

private:
    QWizardPage* choicePage();
    QWizardPage* foldersPage();
    QWizardPage* encodingPage();
    void previewEncoding();
    void runDoctor();
    Settings chosenSettings() const;

    QRadioButton* m_demo;
    QRadioButton* m_own;
    QRadioButton* m_existing;
    QLineEdit* m_folder;
    QLineEdit* m_inbox;
    QLineEdit* m_store;
    QLineEdit* m_target;
    QLineEdit* m_times;
    QLineEdit* m_packet;
    QComboBox* m_encoding;
    LinesView* m_lines;
    Banner* m_choiceBanner;
    Banner* m_encodingBanner;
    Background m_previewing;
    Background m_making;
};

} // namespace arcferry::ui
