#include "ui/dialogs/mapping/ChecksTab.h"

#include "core/base/Json.h"

namespace arcferry::ui {

TitledValues ChecksTab::kinds()
{
    return {{"range", tr("Range, like 1..360")},
            {"length", tr("Length, like 6..18")},
            {"format", tr("Format, as a regular expression")},
            {"list", tr("In a code list")},
            {"reference", tr("In another table, like loan.dkzh")},
            {"expression", tr("Condition, like dkqs < ydkqs")},
            {"not_null", tr("Not empty")},
            {"resident_id", tr("Resident ID number")}};
}

ChecksTab::ChecksTab()
    : m_checks(new GridEditor("checks", tr("Checks"),
                              {{"column", tr("Column"), {}, {}, 7},
                               {"kind", tr("Check"), GridColumn::Kind::Choice, kinds(), 15},
                               {"argument", tr("Against"), {}, {}, 15},
                               {"level",
                                tr("If it fails"),
                                GridColumn::Kind::Choice,
                                {{"error", tr("Refuse")}, {"warning", tr("Warn")}},
                                6},
                               {"when", tr("Only where")}}))
{
    setLayout(row({m_checks}));
    connect(m_checks, &GridEditor::edited, this, &DraftTab::edited);
}

// In the file, a check's kind is the key under which its argument stands; here they are two cells.
void ChecksTab::showDraft(const QJsonObject& draft)
{
    m_checks->setItems(jsonArray(objectsOf(draft["check"]), [](QJsonObject check) {
        for (const auto& [kind, title] : kinds()) {
            if (const QJsonValue argument = check.take(kind); !argument.isUndefined()) {
                check["kind"] = kind;
                check["argument"] = argument.toString();
            }
        }
        return check;
    }));
}

void ChecksTab::store(QJsonObject& draft) const
{
    draft["check"] = jsonArray(objectsOf(m_checks->items()), [](QJsonObject check) {
        const QString kind = check.take("kind").toString(kinds().front().first);
        const QString argument = check.take("argument").toString();
        check[kind] = kind == "not_null" || kind == "resident_id" ? QJsonValue(true) : argument;
        return check;
    });
}

} // namespace arcferry::ui
