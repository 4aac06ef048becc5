#include "front/commands/run.hpp"
#include "platform/os/environment.hpp"

#include <iostream>

int main(int count, char** arguments) {
    return mines::cli::run(mines::system::start_up(count, arguments),
                           {std::cin, std::cout, std::cerr, true});
}
