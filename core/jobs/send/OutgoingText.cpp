#include "core/jobs/send/OutgoingText.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/formats/DelimitedText.h"
#include "core/rules/Totals.h"

namespace arcferry {

namespace {

constexpr std::size_t FlushBytes = std::size_t{256} << 10U;

/// The form has no quoting, and an empty field is NULL.
bool suitsOldForm(const Cell& cell)
{
    using namespace std::string_view_literals;
    return !cell || (!cell->empty() && cell->find_first_of(",\"\r\n\0"sv) == std::string_view::npos &&
                     QByteArrayView(cell->data(), std::ssize(*cell)).isValidUtf8());
}

} // namespace

OutgoingText::OutgoingText(const Path& folder, std::string name, const TableView& view, std::size_t fieldCount,
                           std::optional<std::size_t> moneyColumn, bool oldForm)
    : m_name(std::move(name)), m_path(folder / m_name), m_changedPath(m_path.string() + ".changed"),
      m_fields(view.namesOf(view.allColumns())), m_moneyColumn(moneyColumn), m_new{File::create(m_path)},
      m_changed{File::create(m_changedPath)}
{
    m_fields.resize(fieldCount);
    if (oldForm) {
        m_oldEncoding.emplace("GB18030");
        return;
    }
    for (const std::string& field : m_fields) {
        appendCsvField(m_new.text, field);
        m_new.text += &field == &m_fields.back() ? "\r\n" : ",";
    }
}

std::optional<Fault> OutgoingText::add(Row row, bool wasSentBefore)
{
    Part& part = wasSentBefore ? m_changed : m_new;
    for (std::size_t at = 0; at < m_fields.size(); ++at) {
        if (m_oldEncoding && !suitsOldForm(row[at])) {
            return Fault{
                .code = FaultCode::NotInOldForm, .column = m_fields[at], .value = toQString(*row[at]).toStdString()};
        }
        if (m_oldEncoding) {
            part.text += row[at].value_or("");
        } else {
            appendCsvField(part.text, row[at]);
        }
        part.text += at + 1 == m_fields.size() ? "\r\n" : ",";
    }
    if (m_moneyColumn) {
        addAmount(m_money, row[*m_moneyColumn]);
    }
    ++part.rows;
    if (part.text.size() >= FlushBytes) {
        flush(part);
    }
    return std::nullopt;
}

void OutgoingText::flush(Part& part)
{
    part.lines += lineEndsIn(part.text);
    part.file.write(m_oldEncoding ? QByteArray(m_oldEncoding->encode(toQString(part.text))).toStdString() : part.text);
    part.text.clear();
}

Descriptor::Text OutgoingText::finish()
{
    flush(m_new);
    flush(m_changed);
    m_changed.file.close();
    std::string buffer(FlushBytes, '\0');
    File::open(m_changedPath).forEachChunk(buffer, [this](std::string_view chunk) { m_new.file.write(chunk); });
    m_new.file.close();
    removeTree(m_changedPath);
    Descriptor::Text text{m_new.rows + m_changed.rows,
                          m_changed.rows > 0 ? std::optional(m_new.lines + 1) : std::nullopt};
    if (m_moneyColumn) {
        text.totals[m_fields[*m_moneyColumn]] = m_money;
    }
    return text;
}

} // namespace arcferry
