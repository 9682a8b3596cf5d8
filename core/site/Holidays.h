#pragma once

#include "core/base/File.h"

#include <QDate>

#include <map>

namespace arcferry {

/// Which days are working days: Monday to Friday, but for the holidays and make-up working days that the State
/// Council announces. The folder holds one file a year, as {"year", "days": [{"name", "date", "isOffDay"}]}.
class Holidays {
public:
    explicit Holidays(const Path& folder);

    /// Checks a year's file and copies it into the folder. Gives the year. Throws BadSettings.
    static int import(const Path& file, const Path& folder);

    bool isWorkingDay(QDate day) const;
    /// Empty for an ordinary day.
    std::string nameOf(QDate day) const;
    const std::vector<int>& years() const { return m_years; }

private:
    struct Day {
        std::string name;
        bool off = false;
    };

    Holidays() = default;
    void read(const Path& file);

    std::map<QDate, Day> m_days;
    std::vector<int> m_years;
};

} // namespace arcferry
