#include "mines/cli/run.hpp"
#include "mines/term/system.hpp"

#include <iostream>

int main(int count, char** arguments) {
    return mines::cli::run(mines::term::start_up(count, arguments),
                           {std::cin, std::cout, std::cerr, true});
}
