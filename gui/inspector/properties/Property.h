#pragma once

#include "gui/models/Row.h"
#include "model/edit/YamlPath.h"

namespace sw {

/// How typed text becomes a value.
enum class Syntax {
    Text,
    Reference, ///< A key of this file, or else something in the cloud.
    Any,       ///< Numbers, bools, and lists and maps in YAML's one-line form.
};

/// What a line of text may hold, and what its picker offers.
struct FieldInput {
    Syntax syntax = Syntax::Text;
    QStringList choices;
    QString catalog;      ///< A subject of CloudCatalog.
    QStringList kinds;    ///< What a reference may name; any resource of the file if empty.
    bool plural = false;  ///< Within a list, where a group's key stands for all its members.
    bool ownOnly = false; ///< It takes no name from the cloud.
    bool expressions = true;
    bool offersSelf = false; ///< A resource may name itself here.
    bool perHost = false;    ///< Expressions may use `self`.
    bool password = false;   ///< What is typed goes to a sensitive variable, and not into the file.

    bool hasChoices() const
    {
        return syntax == Syntax::Reference || !choices.isEmpty() || !catalog.isEmpty();
    }
};

/// One row of the inspector: a place in the file, and how to edit it.
struct Property {
    enum class Form {
        Section,
        Line,
        Flag,
        Block, ///< Several lines of text.
        Group, ///< A list, map or record, whose parts are its children.
        Rules,
        Steps, ///< Its children are the fields of the chosen one.
        ItemAdder,
        PairAdder,
        RecordAdder,
        Note,
    };
    enum class Place {
        Field,  ///< At the top, with its label above.
        Member, ///< A known key of a record.
        Item,   ///< Of a list.
        Pair,   ///< Of a map, with a key of the user's choosing.
    };

    QString id;
    QString name; ///< Its path within the entry: "networks.0". Widgets are named after it.
    Form form = Form::Line;
    Place place = Place::Field;
    YamlPath path; ///< For an adder, the list or map.
    YamlPtr node;
    /// Collections with a longer path than this go when their last part does.
    qsizetype keptDepth = 2;
    /// If the node at `wrapped` is a bare value, it becomes `{wrapKey: value}` before this is written.
    YamlPath wrapped;
    QString wrapKey;

    QString label;
    QString text;
    QString placeholder;
    QString help;
    Badge impact;   ///< In a word or two.
    QString effect; ///< The same as a sentence.
    FieldInput input;
    bool required = false;
    bool onByDefault = false;
    bool isExpression = false;
    bool shaped = false; ///< Unless it holds an expression, its editor is not a line of text.
    int chosenStep = -1;
    Diagnostics problems;
    std::vector<Property> children;

    bool isSet() const { return node && !node->isNull(); }
    bool isAdder() const
    {
        return form == Form::ItemAdder || form == Form::PairAdder || form == Form::RecordAdder;
    }
};

} // namespace sw
