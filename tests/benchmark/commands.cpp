#include "benchmark.hpp"
#include "support/folders.hpp"

#include <sys/resource.h>

namespace mines::test {
namespace {

double children_cpu_millis() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto millis = [](timeval time) {
        return in_millis(std::chrono::seconds(time.tv_sec) +
                         std::chrono::microseconds(time.tv_usec));
    };
    return millis(usage.ru_utime) + millis(usage.ru_stime);
}

} // namespace

Run run_command(const std::string& command) {
    const Scratch folder;
    const double before = children_cpu_millis();
    if (std::system(
            ("HOME=" + folder.name() + ' ' + command + " > " + folder.name("out")).c_str()) != 0) {
        throw std::runtime_error(command + " failed");
    }
    return {content_of(folder.path("out")), children_cpu_millis() - before};
}

double peak_mebibytes(const std::string& command) {
    return std::stod(
               run_command("/usr/bin/time -f %M " + command + " 2>&1 >/dev/null | cat").output) /
           1024;
}

} // namespace mines::test
