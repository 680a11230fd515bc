#include "desktop/play.h"

int main(int argc, char** argv) {
    return diorama::runPlayer(argc, argv);
}
