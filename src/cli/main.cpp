#include "cli/command_line.h"
#include "render/images/decode.h"
#include "svg/worker.h"

int main(int argc, char** argv) {
    diorama::svg::serveIfWorker(argc, argv);
    diorama::useSvgRasterizer(diorama::svg::rasterizeApart);
    return diorama::runCommandLine(argc, argv);
}
