#include "ui/dialogs/mapping/ListsTab.h"

#include "core/base/Json.h"

namespace arcferry::ui {

ListsTab::ListsTab()
    : m_lists(new GridEditor("lists", tr("Code lists"),
                             {{"name", tr("Code list"), {}, {}, 6},
                              {"file", tr("From a CSV file"), {}, {}, 7},
                              {"table", tr("From a table"), {}, {}, 6},
                              {"code", tr("Code column")},
                              {"value", tr("Value column")},
                              {"miss",
                               tr("Unknown code"),
                               GridColumn::Kind::Choice,
                               {{"", tr("Refuse")}, {"null", tr("Gives NULL")}, {"keep", tr("Stays")}},
                               6},
                              {"miss_value", tr("Or gives")}})),
      m_codes(new GridEditor("codes", tr("Codes"), {{"code", tr("Code"), {}, {}, 5}, {"value", tr("Stands for")}}))
{
    setLayout(row({splitter(Qt::Horizontal, {{m_lists, 7}, {m_codes, 3}})}));
    connect(m_lists, &GridEditor::edited, this, &DraftTab::edited);
    connect(m_lists, &GridEditor::currentRowChanged, this, [this] {
        m_codes->setEnabled(m_lists->currentRow() >= 0);
        m_codes->setItems(m_lists->currentItem()["values"].toArray());
    });
    connect(m_codes, &GridEditor::edited, this, [this] { m_lists->setCurrentValue("values", m_codes->items()); });
}

// In the file, lists and codes are keyed by their names; here they are rows.
void ListsTab::showDraft(const QJsonObject& draft)
{
    const QJsonObject lists = draft["list"].toObject();
    m_lists->setItems(jsonArray(lists.keys(), [&](const QString& name) {
        QJsonObject list = lists[name].toObject();
        const QJsonObject values = list.take("values").toObject();
        list["name"] = name;
        list["values"] = jsonArray(
            values.keys(), [&](const QString& code) { return QJsonObject{{"code", code}, {"value", values[code]}}; });
        return list;
    }));
}

void ListsTab::store(QJsonObject& draft) const
{
    QJsonObject lists;
    for (QJsonObject list : objectsOf(m_lists->items())) {
        QJsonObject values;
        for (const QJsonObject& code : objectsOf(list.take("values"))) {
            values[code["code"].toString()] = code["value"].toString();
        }
        values.remove("");
        if (!values.isEmpty() || (!list.contains("file") && !list.contains("table"))) {
            list["values"] = values;
        }
        const QString name = list.take("name").toString();
        lists[name] = list;
    }
    draft["list"] = lists;
}

} // namespace arcferry::ui
