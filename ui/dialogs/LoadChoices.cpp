#include "ui/dialogs/LoadChoices.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace arcferry::ui {

namespace {

/// An empty value leaves the matter to the file.
std::optional<std::string> chosenIn(const QComboBox* box)
{
    const QString value = box->currentData().toString();
    return value.isEmpty() ? std::nullopt : std::optional(value.toStdString());
}

} // namespace

LoadChoices::LoadChoices()
    : m_form(new QFormLayout(this)), m_table(choiceBox("table", tr("Table"), {{"", tr("A new table, named:")}})),
      m_name(lineEdit("tableName", tr("Name of the new table"), true)), m_sheet(comboBox("sheet", tr("Sheet"))),
      m_encoding(choiceBox("encoding", tr("Encoding"),
                           {{"UTF-8", "UTF-8"},
                            {"GB18030", tr("GB18030 or GBK, as Excel on Chinese Windows saves it")},
                            {"Big5", "Big5"},
                            {"windows-1252", "Windows-1252"},
                            {"UTF-16LE", "UTF-16"}})),
      m_separator(choiceBox("separator", tr("Separator"),
                            {{"", tr("As the file shows")},
                             {",", tr("Comma")},
                             {";", tr("Semicolon")},
                             {"tab", tr("Tab")},
                             {"|", tr("Vertical bar")}})),
      m_headerRow(new QSpinBox),
      m_decimalMark(
          choiceBox("decimalMark", tr("Decimal mark"),
                    {{"", tr("As the file shows")}, {".", tr("Point: 1,234.50")}, {",", tr("Comma: 1.234,50")}})),
      m_dateFormat(choiceBox("dateFormat", tr("Order of dates"),
                             {{"", tr("As the file shows")},
                              {"DD/MM/YYYY", tr("Day first: 25/04/2014")},
                              {"MM/DD/YYYY", tr("Month first: 04/25/2014")},
                              {"RR/MM/DD", tr("Short year first: 14/04/25")},
                              {"DD/MM/RR", tr("Day first, short year: 25/04/14")},
                              {"MM/DD/RR", tr("Month first, short year: 04/25/14")}})),
      m_showAll(new QCheckBox(tr("All &options")))
{
    m_showAll->setObjectName("allOptions");
    m_headerRow->setObjectName("headerRow");
    m_headerRow->setAccessibleName(tr("Row of the headings"));
    m_headerRow->setRange(-1, 9999);
    m_headerRow->setSpecialValueText(tr("As the file shows"));
    m_headerRow->setValue(-1);
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    m_form->addRow(tr("Table"), row({m_table, m_name, nullptr, m_showAll}));
    for (QWidget* field : QList<QWidget*>{m_sheet, m_encoding, m_separator, m_headerRow, m_decimalMark, m_dateFormat}) {
        m_form->addRow(field->accessibleName(), field);
    }
    for (QComboBox* box : {m_table, m_sheet, m_encoding, m_separator, m_decimalMark, m_dateFormat}) {
        connect(box, &QComboBox::activated, this, [this, box] {
            m_needed << box;
            showRows();
            Q_EMIT changed(box == m_decimalMark || box == m_dateFormat);
        });
    }
    connect(m_headerRow, &QSpinBox::valueChanged, this, [this] {
        m_needed << m_headerRow;
        Q_EMIT changed(false);
    });
    connect(m_name, &QLineEdit::textEdited, this, [this] { Q_EMIT changed(false); });
    connect(m_showAll, &QCheckBox::toggled, this, &LoadChoices::showRows);
    showRows();
}

QString LoadChoices::remedyOf(const Fault& fault)
{
    switch (fault.code) {
    case FaultCode::BadCall:
        return tr("Change the choices for this load.");
    case FaultCode::SeveralSheets:
    case FaultCode::UnknownSheet:
        return tr("Choose one under \"Sheet\".");
    case FaultCode::EmptySheet:
        return tr("Check the file, or choose another sheet.");
    case FaultCode::OtherEncoding:
        return tr("Choose another \"Encoding\", until the preview is readable. It is usually GB18030.");
    case FaultCode::UnclearSeparator:
        return tr("Choose the \"Separator\".");
    case FaultCode::UnclearHeader:
        return tr("Give the \"Row of the headings\", or 0 if the file has none.");
    case FaultCode::UnclearNumber:
        return tr("Choose the \"Decimal mark\".");
    case FaultCode::UnclearDate:
        return tr("Choose the \"Order of dates\".");
    case FaultCode::UnmatchedHeading:
        return tr("Choose its column under \"Goes to\", or leave it out.");
    case FaultCode::MissingHeading:
        return tr("Choose it for one of the headings under \"Goes to\", or add it to the file.");
    case FaultCode::RowDiffers:
        return tr("If the file is a correction, tick \"Replace rows that differ\".");
    default:
        return toQString(fault.remedy());
    }
}

void LoadChoices::beginFile(const Path& file)
{
    const QSignalBlocker quiet(this);
    m_name->setText(toQString(file.stem().string()));
    m_sheet->clear();
    m_headerRow->setValue(-1);
    for (QComboBox* box : {m_encoding, m_separator, m_decimalMark, m_dateFormat}) {
        box->setCurrentIndex(0);
    }
    m_needed.clear();
    showRows();
}

void LoadChoices::setTables(const std::vector<LoadTarget>& tables)
{
    // Only added to: the list may be open, and the chosen table must never turn into another.
    for (const auto& [table, label] : tables) {
        if (m_table->findData(toQString(table)) < 0) {
            m_table->addItem(labelledName(table, label), toQString(table));
        }
    }
}

void LoadChoices::setSheets(const std::vector<std::string>& sheets)
{
    if (m_sheet->count() == 0 && sheets.size() > 1) {
        m_sheet->addItem(tr("The one that holds data"));
        for (const std::string& sheet : sheets) {
            m_sheet->addItem(toQString(sheet), toQString(sheet));
        }
        m_needed << m_sheet;
        showRows();
    }
}

QWidget* LoadChoices::rowFor(FaultCode code) const
{
    switch (code) {
    case FaultCode::OtherEncoding:
        return m_encoding;
    case FaultCode::UnclearSeparator:
    case FaultCode::FieldCount:
        return m_separator;
    case FaultCode::UnclearHeader:
        return m_headerRow;
    case FaultCode::UnclearNumber:
        return m_decimalMark;
    case FaultCode::UnclearDate:
        return m_dateFormat;
    default:
        return nullptr;
    }
}

void LoadChoices::offerFor(const std::vector<Fault>& faults)
{
    for (const Fault& fault : faults) {
        m_needed << rowFor(fault.code);
    }
    showRows();
}

void LoadChoices::showRows()
{
    m_name->setVisible(m_table->currentIndex() == 0);
    m_form->setRowVisible(m_sheet, m_sheet->count() > 0);
    for (QWidget* field : QList<QWidget*>{m_encoding, m_separator, m_headerRow, m_decimalMark, m_dateFormat}) {
        m_form->setRowVisible(field, m_showAll->isChecked() || m_needed.contains(field));
    }
}

LoadOptions LoadChoices::options() const
{
    LoadOptions options{.sheet = {.sheet = chosenIn(m_sheet),
                                  .encoding = chosenIn(m_encoding).value_or(""),
                                  .separator = chosenIn(m_separator),
                                  .dateFormat = chosenIn(m_dateFormat)},
                        .table = chosenIn(m_table).value_or(textIn(m_name)),
                        .create = m_table->currentIndex() == 0};
    if (m_headerRow->value() >= 0) {
        options.sheet.headerRow = m_headerRow->value();
    }
    if (const std::optional<std::string> mark = chosenIn(m_decimalMark)) {
        options.sheet.decimalMark = mark == "," ? DecimalMark::Comma : DecimalMark::Point;
    }
    return options;
}

} // namespace arcferry::ui
