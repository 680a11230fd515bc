#include "editor/model/model_names.h"
#include "editor/opened.h"
#include "support/puppet.h"

namespace diorama::editor {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

using ModelNames = Opened;

TEST_F(ModelNames, ComeFromACharactersModelAndHideItsNodes) {
    scene.file("puppet.glb", puppetGlb()).game("[characters.knight]\nmodel = 'puppet.glb'\n");
    open("[[entity]]\nid = 'it'\ntype = 'npc'\ncharacter = 'knight'\nhide = 'Sword'\n");
    EXPECT_THAT(animationsOf(item(entity("it"))), Contains("Walking"));
    EXPECT_THAT(drawnNodesOf(item(entity("it"))), ElementsAre("Body", "Flame", "Sword"));
    EXPECT_THAT(drawnNodesOf(item(scenery(0))), IsEmpty());

    const auto toggle = [&](const std::string& name) {
        const Node names = withNameToggled(item(entity("it")).keys.find("hide"), name);
        edit([&](MapEdit& map) { map.set(entity("it"), {"hide"}, names); });
        return *item(entity("it")).entity->look->instances;
    };
    EXPECT_THAT(toggle("Body"), IsEmpty());
    EXPECT_THAT(toggle("Sword"), SizeIs(1));
    EXPECT_THAT(text(), HasSubstr(R"(hide = ["Body"])"));
}

} // namespace
} // namespace diorama::editor
