#pragma once

#include "core/jobs/load/Load.h"
#include "core/jobs/load/Uploads.h"
#include "ui/widgets/Controls.h"

class QCheckBox;
class QFormLayout;
class QSpinBox;

namespace arcferry::ui {

/// Which sheet goes into which table, and how the file is read. A choice that settles a doubt about the file shows
/// once a fault calls for it.
class LoadChoices : public QWidget {
    Q_OBJECT

public:
    LoadChoices();

    /// In the words of these controls, where the fault's own remedy names an option of the command line.
    static QString remedyOf(const Fault& fault);

    /// What settled one file says nothing about the next, so only the table stays.
    void beginFile(const Path& file);
    void setTables(const std::vector<LoadTarget>& tables);
    void setSheets(const std::vector<std::string>& sheets);
    void offerFor(const std::vector<Fault>& faults);
    LoadOptions options() const;

Q_SIGNALS:
    /// `sameColumns` is false if the file may now have other headings, or the table other columns.
    void changed(bool sameColumns);

private:
    QWidget* rowFor(FaultCode code) const;
    void showRows();

    QFormLayout* m_form;
    QComboBox* m_table;
    QLineEdit* m_name;
    QComboBox* m_sheet;
    QComboBox* m_encoding;
    QComboBox* m_separator;
    QSpinBox* m_headerRow;
    QComboBox* m_decimalMark;
    QComboBox* m_dateFormat;
    QCheckBox* m_showAll;
    QSet<QWidget*> m_needed;
};

} // namespace arcferry::ui
