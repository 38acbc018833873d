#pragma once

#include "model/convert/export/FlatStack.h"

namespace sw::convert {

/// What the writers for other tools have in common: the walk over a flat stack, and the report.
class Exporter {
public:
    explicit Exporter(const Inputs &inputs) : m_inputs(inputs), m_flat(flatten(inputs)) {}
    virtual ~Exporter() = default;

    Conversion run(const QString &path);

protected:
    /// Thrown by a writer for a field, an object or an output that it cannot write.
    struct NotExportable {
        QString why;
    };

    virtual void begin(const FlatObject &object) = 0;
    virtual void addField(const FlatObject &object, const QString &key, const Value &value) = 0;
    /// `awaited` has the objects that it must wait for and does not refer to.
    virtual void end(const FlatObject &object, const QList<int> &awaited) = 0;
    virtual void addOutput(const FlatOutput &output) = 0;
    virtual QByteArray document() = 0;

    /// The object behind a placeholder, which from now on counts as referred to.
    const FlatObject &referredTo(const Placeholder &placeholder);
    bool isWritten(int object) const { return !m_missing.contains(object); }
    void leaveOut(const FlatObject &object, const QString &key, const QString &why);
    void leaveOut(const Omission &omission);
    /// The comments on what has been left out since this was last called.
    QStringList takeMarks() { return std::exchange(m_marks, {}); }
    /// Null unless the user data was a map in the file.
    static Value cloudConfigIn(const Value &userData);
    /// A variable's value, unless it is a secret or has none.
    Value defaultOf(const Variable &variable) const;
    QString heading() const;
    /// The keys of those that are written.
    QStringList keysOf(const QList<int> &objects) const;

    const Inputs &m_inputs;
    const FlatStack m_flat;
    QStringList m_looseMarks; ///< On whole objects and outputs.

private:
    void addObject(int index);
    bool isRedundant(const Instance &instance);
    void checkWritable(const Value &value) const;

    Conversion m_result;
    QStringList m_marks;
    QSet<int> m_missing;
    QSet<int> m_referred;
    QSet<int> m_withoutDefaultRules;
    QSet<QString> m_rules;
};

} // namespace sw::convert
