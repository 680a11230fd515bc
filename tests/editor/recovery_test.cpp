#include "editor/model/recovery.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

namespace diorama::editor {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

struct Recovering : testing::Test {
    Recovering() {
        game.write("a", "one");
        game.write("doomed", "x");
    }

    [[nodiscard]] Recovery open() const { return {store.path(), game.path()}; }

    /// As an editor that is killed: it neither saves nor drops its copy.
    void editAndDie(const FileTexts& texts) const {
        Project project(game.path());
        project.change("Edit", texts);
        ASSERT_TRUE(open().keep(project.drafts()));
    }

    TempFolder game;
    TempFolder store;
};

TEST_F(Recovering, ChangedNewAndDeletedFilesComeBackAsOneUnsavedRevision) {
    editAndDie({{"a", makeText("12\n\xFF\r\n\0"s)}, {"new\nmap", makeText("")}, {"doomed", nullptr}});
    Project project(game.path());
    project.recover(open().offer().value().drafts);
    EXPECT_EQ(*project.text("a"), "12\n\xFF\r\n\0"s);
    EXPECT_EQ(*project.text("new\nmap"), "");
    EXPECT_EQ(project.text("doomed"), nullptr);
    EXPECT_THAT(project.conflicts(), ElementsAre());
    EXPECT_EQ(game.read("a"), "one");
    project.undo();
    EXPECT_THAT(project.unsavedFiles(), ElementsAre());
}

TEST_F(Recovering, AFileThatChangedMeanwhileIsNotOverwritten) {
    editAndDie({{"a", makeText("ours")}});
    game.write("a", "theirs");
    Project project(game.path());
    project.recover(open().offer().value().drafts);
    EXPECT_EQ(project.save().size(), 1);
    EXPECT_THAT(project.conflicts(), ElementsAre("a"));
    EXPECT_EQ(*project.text("a"), "ours");
    EXPECT_EQ(game.read("a"), "theirs");
}

TEST_F(Recovering, NothingIsOfferedOfARunningEditorOfSavedWorkOrOfAnotherGame) {
    Project project(game.path());
    Recovery running = open();
    project.change("Edit", {{"a", makeText("two")}});
    ASSERT_TRUE(running.keep(project.drafts()));
    EXPECT_FALSE(open().offer());
    ASSERT_THAT(project.save(), testing::IsEmpty());
    ASSERT_TRUE(running.keep(project.drafts()));
    EXPECT_TRUE(std::filesystem::is_empty(store.path()));

    editAndDie({{"a", makeText("three")}});
    EXPECT_FALSE(Recovery(store.path(), store.path()).offer());
}

TEST_F(Recovering, AnOfferOutlastsOtherEditorsUntilItIsDiscarded) {
    editAndDie({{"a", makeText("two")}});
    Recovery next = open();
    ASSERT_TRUE(next.keep({{"b", {nullptr, makeText("other")}}}));
    next.drop();
    const Recovery::Offer offer = open().offer().value();
    EXPECT_EQ(*offer.drafts.at("a").text, "two");
    Recovery::discard(offer);
    EXPECT_FALSE(open().offer());
}

TEST_F(Recovering, AStoreThatCannotBeWrittenIsReportedOnce) {
    Recovery recovery(store.write("file", ""), game.path());
    const Project::Drafts drafts{{"a", {nullptr, makeText("two")}}};
    EXPECT_EQ(recovery.keep(drafts).error(), "not a directory");
    EXPECT_TRUE(recovery.keep(drafts));
}

} // namespace
} // namespace diorama::editor
