#pragma once

#include "core/base/File.h"

#include <map>

namespace arcferry::test {

/// A packet for the housing-fund profile, member by member, so that a test can spoil any part of it.
struct TestPacket {
    std::string day = "20140609";
    std::map<std::string, std::string> members;

    /// A valid line of D02, with its line end.
    static std::string contribution(const std::string& dossier, const std::string& amount = "100.00",
                                    const std::string& name = "张三");
    /// A valid line of L08, with its line end.
    static std::string loan(const std::string& dossier, const std::string& account = "000417");
    /// A small whole JPEG that differs for each label.
    static std::string scan(const std::string& label);

    TestPacket& addContribution(const std::string& dossier, const std::string& amount = "100.00");
    TestPacket& addLoan(const std::string& dossier, const std::string& account = "000417");
    /// Adds `count` pages of one kind of paper: their summary line, their lines in the list, and their files.
    TestPacket& addPages(const std::string& dossier, int count, int firstPage = 1, const std::string& paper = "01");

    /// Writes it as a zip. The default name is SY01<day>.zip.
    Path write(const Path& folder, const std::string& name = {}) const;
};

} // namespace arcferry::test
