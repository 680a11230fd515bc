#include "world/types/toolkit.h"

namespace diorama {

EntityRules doorType() {
    EntityRules type{
        {"door", "Joins an inside to the outside or to another inside.", {.details = Junction{}, .size = {2, 3, 1}}}};
    type.keys.keys = {
        detailKey("to", &Junction::to, "The inside that it enters.").required(),
        detailKey("from", &Junction::from, "Its other side. Default: the outside."),
        detailKey("enter_to", &Junction::enterTo, "Where the leader walks on entering.").is(Meaning::Point),
        detailKey("exit_to", &Junction::exitTo, "Where the leader walks on leaving.").is(Meaning::Point),
        detailKey("music", &Junction::music, "Plays within.").is(Meaning::Music),
        detailKey("camera", &Junction::camera, "The view within; what it leaves out is the stage default.")};
    type.finish = [](EntityDefinition& entity, const Node& keys, const GameDefinition&, Reader& reader) {
        const Junction& door = *entity.as<Junction>();
        const Node* to = keys.find("to");
        const auto* name = to != nullptr ? to->as<std::string>() : nullptr;
        // An unknown inside has been reported already, and leaves the default in its place.
        if (isInside(door.to) ? door.to == door.from : name != nullptr && trimmed(*name) == "outside") {
            reader.diagnostics.error(to != nullptr ? to->where : keys.where,
                                     R"(a door leads "to" an inside other than its "from")");
        }
    };
    type.outline = Color::hex(0x5fe0ff);
    return gateType<Junction>(std::move(type), Zone::Passage);
}

} // namespace diorama
