#include "ui/dialogs/mapping/SourceTab.h"

#include "core/formats/DelimitedText.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRegularExpression>

namespace arcferry::ui {

namespace {

QJsonValue leftOut()
{
    return QJsonValue::Undefined;
}

} // namespace

SourceTab::SourceTab()
{
    auto* what = new QFormLayout;
    addText(what, {}, "label", tr("Title"));
    addText(what, {}, "note", tr("Note"));
    addChoice(what, {}, "kind", tr("Kind"),
              {{"records", tr("Business records")},
               {"scan-summary", tr("Summary of scans")},
               {"scan-detail", tr("List of pages")}});
    addText(what, "target", "table", tr("Table"));
    addText(what, "source", "files", tr("File names"), true);
    addText(what, "source", "fields", tr("Fields, in the file's order"), true);
    addText(what, "source", "filter", tr("Take only rows where"));
    auto* how = new QFormLayout;
    addText(how, "source", "dossier", tr("Field with the archive number"));
    addText(how, "source", "scan", tr("Field with the scan's file name"));
    addText(how, "source", "separator", tr("Separator (\\t is a tab; empty is a comma)"));
    addChoice(how, "source", "header", tr("Header"),
              {{"if-present", tr("If there is one")}, {"always", tr("Always")}, {"never", tr("Never")}});
    addFlag(how, "quoting", tr("Values may be in quotes"), true);
    addFlag(how, "trim", tr("Blanks around a value are padding"), true);
    addFlag(how, "fixed_columns", tr("Fixed columns, as SQL*Plus spools them"), false);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(24);
    layout->addLayout(what, 3);
    layout->addLayout(how, 2);
}

void SourceTab::addText(QFormLayout* form, const QString& section, const char* key, const QString& title, bool isList)
{
    QLineEdit* edit = lineEdit(key, title);
    form->addRow(title, edit);
    connect(edit, &QLineEdit::textEdited, this, &DraftTab::edited);
    const bool isSeparator = key == std::string_view("separator");
    const auto show = [=](const QJsonValue& value) {
        const QString text = value.toVariant().toStringList().join(", ");
        edit->setText(isSeparator ? QString(text).replace("\t", "\\t") : text);
        edit->setCursorPosition(0);
    };
    const auto value = [=]() -> QJsonValue {
        static const QRegularExpression comma(QStringLiteral(R"(\s*[,，、]\s*)"));
        if (isList) {
            return QJsonArray::fromStringList(edit->text().trimmed().split(comma, Qt::SkipEmptyParts));
        }
        const QString text =
            isSeparator ? toQString(typedSeparator(edit->text().toStdString())) : edit->text().trimmed();
        return text.isEmpty() ? leftOut() : text;
    };
    m_entries.push_back({section, key, show, value});
}

void SourceTab::addChoice(QFormLayout* form, const QString& section, const char* key, const QString& title,
                          const TitledValues& choices)
{
    QComboBox* box = choiceBox(key, title, choices);
    form->addRow(title, box);
    connect(box, &QComboBox::activated, this, &DraftTab::edited);
    m_entries.push_back(
        {section, key,
         [box](const QJsonValue& value) { box->setCurrentIndex(std::max(0, box->findData(value.toString()))); },
         [box] { return box->currentIndex() == 0 ? leftOut() : box->currentData().toString(); }});
}

void SourceTab::addFlag(QFormLayout* form, const char* key, const QString& title, bool usual)
{
    auto* box = new QCheckBox(title);
    box->setObjectName(key);
    form->addRow(box);
    connect(box, &QCheckBox::clicked, this, &DraftTab::edited);
    m_entries.push_back({"source", key, [box, usual](const QJsonValue& value) { box->setChecked(value.toBool(usual)); },
                         [box, usual] { return box->isChecked() == usual ? leftOut() : box->isChecked(); }});
}

void SourceTab::showDraft(const QJsonObject& draft)
{
    for (Entry& entry : m_entries) {
        entry.original = draftValue(draft, entry.section, entry.key);
        entry.show(entry.original);
        entry.asShown = entry.value();
    }
}

void SourceTab::store(QJsonObject& draft) const
{
    for (const Entry& entry : m_entries) {
        // A line cannot spell every value, such as a name with a comma in it, so what was not touched stays as it was.
        const QJsonValue value = entry.value();
        setDraftValue(draft, entry.section, entry.key, value == entry.asShown ? entry.original : value);
    }
}

} // namespace arcferry::ui
