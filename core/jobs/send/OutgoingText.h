#pragma once

#include "core/packet/Descriptor.h"
#include "core/rows/Table.h"

#include <QStringEncoder>

namespace arcferry {

/// A text file of a packet, gathered in midfiles: the new rows, and then those that were sent before.
class OutgoingText {
public:
    /// The first `fieldCount` columns of a row are written.
    OutgoingText(const Path& folder, std::string name, const TableView& view, std::size_t fieldCount,
                 std::optional<std::size_t> moneyColumn, bool oldForm);

    /// The fault, without its place, if the form cannot carry a value.
    std::optional<Fault> add(Row row, bool wasSentBefore);
    /// Leaves the whole file in the folder.
    Descriptor::Text finish();

    const std::string& name() const { return m_name; }

private:
    struct Part {
        File file;
        std::string text;
        std::int64_t rows = 0;
        std::int64_t lines = 0;
    };

    void flush(Part& part);

    std::string m_name;
    Path m_path;
    Path m_changedPath;
    std::vector<std::string> m_fields;
    std::optional<std::size_t> m_moneyColumn;
    std::optional<QStringEncoder> m_oldEncoding;
    Part m_new;
    Part m_changed;
    Decimal m_money;
};

} // namespace arcferry
