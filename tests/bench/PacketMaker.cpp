#include "core/base/Result.h"
#include "core/jobs/SamplePacket.h"

#include <iostream>

using namespace arcferry;

int main(int argc, char** argv)
{
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 6) {
        std::cerr << "Usage: bench-packet MAPPINGS FOLDER YYYY-MM-DD ROWS SCANS PAGE_WIDTH\n";
        return 2;
    }
    const Result<Path> packet = attempt([&] {
        const Date day = *Date::parse(words[2]);
        const SampleSpec spec{.day = day,
                              .rows = std::stoll(words[3]),
                              .scans = std::stoll(words[4]),
                              .pageWidth = std::stoi(words[5]),
                              .deflateScans = true,
                              .seed = static_cast<std::uint32_t>(day.daysSince({}).toInteger().value_or(0))};
        return writeSamplePacket(words[1], spec, loadMappings(words[0]));
    });
    std::cout << (packet ? packet->string() : packet.error().sentence()) << '\n';
    return packet ? 0 : 1;
}
