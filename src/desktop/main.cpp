#include "desktop/play.h"

#include <cstdio>
#include <exception>

int main(int argc, char** argv) try { return diorama::runPlayer(argc, argv); } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
