#pragma once

#include "model/convert/Report.h"
#include "model/instances/Instance.h"

namespace sw::convert {

/// What a stand-in stands for: a variable, or an attribute of an object or of a lookup.
struct Placeholder {
    QString name;
    int object = -1;
    int lookup = -1;
    bool sensitive = false;

    bool isVariable() const { return object < 0 && lookup < 0; }
};

struct FlatObject {
    Instance instance;
    QString key;           ///< Unique, and fit for any tool.
    QList<int> awaited;    ///< All objects that it comes after.
    bool isCounted = true; ///< False if it stands for a group of unknown size.
};

struct FlatOutput {
    const Block *block = nullptr;
    Value value;
};

/// A stack with its modules, groups, shorthands and expressions evaluated away. What only an apply can tell,
/// and each variable that is only ever passed on, is in its text as a stand-in. What was computed from a
/// stand-in, and not just put together with it, is unknown.
struct FlatStack {
    QList<FlatObject> objects; ///< Each after those that it refers to.
    QList<Lookup> lookups;
    QList<FlatOutput> outputs;
    QList<Variable> variables; ///< Those that have stand-ins.
    QStringList writtenIn;     ///< The other variables.
    QHash<QString, Placeholder> placeholders;
    QHash<QString, QString> samples; ///< By a stand-in: a value that it may have.

    /// Runs of text and stand-ins by turns. The first and the last are text, perhaps empty.
    QStringList runs(const QString &text) const;
    /// Null unless the value is one stand-in and no more.
    const Placeholder *placeholder(const Value &value) const;
    /// With samples in place of stand-ins.
    Value sampled(const Value &value) const;
};

FlatStack flatten(const Inputs &inputs);
/// The variables whose values matter to some expression, in place of being passed on as they are.
QSet<QString> computedWith(const Stack &stack);

} // namespace sw::convert
