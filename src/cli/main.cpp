#include "cli/command_line.h"
#include "render/images/decode.h"
#include "svg/worker.h"

#include <cstdio>
#include <exception>

int main(int argc, char** argv) try {
    diorama::svg::serveIfWorker(argc, argv);
    diorama::useSvgRasterizer(diorama::svg::rasterizeApart);
    return diorama::runCommandLine(argc, argv);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
