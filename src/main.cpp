#include "front/commands/run.hpp"
#include "platform/os/environment.hpp"

#include <iostream>

int main(int count, char** arguments) {
    return mines::commands::run(mines::os::start_up(count, arguments),
                                {std::cin, std::cout, std::cerr, true});
}
