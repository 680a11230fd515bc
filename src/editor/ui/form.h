#pragma once

#include "editor/ui/editor_state.h"

namespace diorama::editor {

/// What is being typed into a field. It reaches the map when the field is left.
struct Typing {
    unsigned field = 0;
    std::string text;
};

/// The inspector's rows for one thing in one frame, each made from its key's entry in the table. They go into an open
/// table of three columns: the name, the value, and a button that takes the value away.
class Form {
public:
    /// A change goes to the rest of the selection too, where that makes sense.
    Form(EditorState& state, const MapVersion& mapVersion, const Item& item, Typing& typing);

    void row(const Key& key, const KeyPath& path);
    /// Gives a layer of tiles a branch for each kind of piece in its legend.
    void legend();

private:
    /// What is written for it, here or in what it inherits; or else its default.
    [[nodiscard]] std::optional<Node> valueOf(const Key& key, const KeyPath& path) const;
    [[nodiscard]] const Node& siblingsOf(const KeyPath& path) const;
    [[nodiscard]] Things targetsOf(const KeyPath& path) const;
    /// Gives the path itself, or for a key of a piece in the legend, that key of every piece of its kind.
    [[nodiscard]] std::vector<KeyPath> pathsLike(const KeyPath& path) const;
    void set(const KeyPath& path, const Node& value, bool isLive = false);
    void setText(const Key& key, const KeyPath& path, const std::string& text);
    void unset(const KeyPath& path);

    /// Returns whether a branch is open.
    bool label(const Key& key, const KeyPath& path, std::string_view name, bool isBranch);
    void removeButton(const KeyPath& path);
    void field(const Key& key, const KeyPath& path);
    void branch(const Key& key, const KeyPath& path);
    void elements(const Key& key, const KeyPath& path);
    void rowsOfPiece(const PieceKind& kind);
    void interaction(const KeyPath& path);

    [[nodiscard]] std::optional<std::string> typed(const std::string& text, const char* hint, float width);
    [[nodiscard]] std::optional<std::string> suggested(const Key& key, const KeyPath& path);
    void unsetField(const Key& key, const KeyPath& path);
    /// For a switch or numbers.
    void valueField(const Key& key, const KeyPath& path, const Node& value);
    void numberField(const Key& key, const KeyPath& path, double value, float width);
    void numbersField(const Key& key, const KeyPath& path, const Node& value);
    void colorField(const Key& key, const KeyPath& path, const std::string& text);
    void choiceField(const Key& key, const KeyPath& path, const std::string& text);
    void textField(const Key& key, const KeyPath& path, const std::string& text);
    void tomlField(const Key& key, const KeyPath& path, const std::optional<Node>& value, float width = -1);

    [[nodiscard]] static bool namesPartOfModel(const Key& key);
    void modelField(const Key& key, const KeyPath& path, const std::optional<Node>& value);
    /// Each fills an open list.
    void modelChoices(const Key& key, const KeyPath& path, const std::optional<Node>& value);
    void clipChoices(const KeyPath& path, const Node& value);
    void nodeChoices(const KeyPath& path, const Node* value);

    EditorState& state_;
    const MapVersion& mapVersion_;
    const Item& item_;
    Typing& typing_;
    /// What the loader made of the keys whose default depends on others.
    Node resolved_;
    /// Is the kind of piece whose rows are being made.
    std::vector<KeyPath> likePieces_;
};

} // namespace diorama::editor
