#pragma once

#include "model/instances/Dependencies.h"
#include "model/instances/Options.h"

namespace sw {

/// Turns blocks into instances.
class Expander {
public:
    /// Is given each instance in order of dependency, and must set its value in the evaluation.
    using Sink = std::function<void(Instance)>;

    /// Gives the default name that a member already has, if any.
    using Names = std::function<QString(const QString &address, const Kind &kind)>;

    Expander(Evaluation &evaluation, Answers &answers, Diagnostics &diagnostics, Names pinnedNames = {});

    /// For a block whose role is Resource or Shorthand.
    void expand(const Block &block, const Sink &sink);
    /// Fills in the instance's unknown fields from the values known now. What was known stays as it was.
    void refresh(Instance &instance);

private:
    struct Draft {
        Instance instance;
        Value::Map settings;
        const Template *at = nullptr;
        QStringList awaited;
        /// By reference field: an earlier shorthand, which has no value until it has been through the sink.
        QMap<QString, QString> stems;
    };

    void expandIn(const QString &module, const Block &block, const Sink &sink);
    void expandMember(const Block &block, const Member &member, const Sink &sink);
    Member currentMember(const Origin &origin);
    Draft draftResource(const Block &block, const Member &member);
    /// With `only`, the others are left incomplete.
    QList<Draft> draftParts(const Draft &owner, int only = -1);
    void addPerHostFields(Draft &part, const Kind &ownerKind);
    QList<Draft> draftShorthands(const Block &block, const Member &member);
    QList<Draft> draftOffshoots(const Draft &item, const QList<Offshoot> &offshoots,
                                QHash<QString, int> &uses);
    Complain complaintsAbout(const Draft &draft);
    void normalize(Draft &draft);
    void assemble(Draft &draft) const;
    Instance finish(Draft draft);
    bool withinLimits(const Block &block);

    Evaluation &m_evaluation;
    Diagnostics &m_diagnostics;
    FieldReader m_fields;
    OptionReader m_options;
    DependencyTable m_dependencies;
    Names m_pinnedNames;
    QHash<QString, Lifecycle> m_inherited; ///< By member: what its shorthands take over.
    int m_objects = 0;
    bool m_pastLimit = false;
};

} // namespace sw
