#include "core/rules/CodeList.h"

#include "core/base/Text.h"

#include <QObject>

namespace arcferry {

CodeList::CodeList(const CodeListSource& source, RowLookup& target)
    : m_name(source.name), m_miss(source.miss), m_missValue(source.missValue)
{
    for (const auto& [code, value] : source.values) {
        add(source, code, value);
    }
    if (!source.table.empty()) {
        readTable(source, target);
    }
}

void CodeList::readTable(const CodeListSource& source, RowLookup& target)
{
    const TableView view{source.table,
                         {liveColumn(target, source.table, source.codeColumn, source.place),
                          liveColumn(target, source.table, source.valueColumn, source.place)},
                         {}};
    Respeller respeller(view.columns);
    target.readAll(view, [&](Row stored) {
        const Row row = respeller(stored);
        add(source, row[0], row[1]);
    });
}

void CodeList::add(const CodeListSource& source, const Cell& code, const Cell& value)
{
    if (!code) {
        return;
    }
    const auto entry = m_values.try_emplace(m_text.keep(*code), m_text.keep(value.value_or(""))).first;
    if (entry->second != value.value_or("")) {
        failMapping(source.place,
                    worded(QObject::tr("The code list %1 gives the code %2 two meanings."), m_name, *code));
    }
}

std::string_view CodeList::lookUp(std::string_view code) const
{
    if (const auto found = m_values.find(code); found != m_values.end()) {
        return found->second;
    }
    if (m_miss == CodeListSource::Miss::Error) {
        throw Failure({.code = FaultCode::UnknownCode, .value = std::string(code), .details = {m_name}});
    }
    return m_miss == CodeListSource::Miss::Keep ? code : m_missValue;
}

} // namespace arcferry
