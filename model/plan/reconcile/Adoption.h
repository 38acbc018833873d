#pragma once

#include "model/plan/reconcile/Reconcile.h"

namespace sw {

/// `adopt: ID`. It works in rounds, since an object is compared with the file only once all that it refers to
/// is in.
class Adoption {
public:
    Adoption(Reconciled &known, Answers &answers) : m_known(known), m_answers(answers) {}

    /// What is yet to be adopted is built already, so its image or flavor may be gone from the catalog.
    void excuseRetired(Plan &plan) const;
    /// Takes into the state what this plan would create and is to be adopted. True if that, or a question
    /// that it has asked, voids the plan.
    bool takeIn(Plan &plan);
    /// What a narrowed plan leaves out is not adopted yet.
    void dropLeftOut(Plan &plan) const;
    /// For the last plan: an adoption must not end in the loss of its object.
    Diagnostics check(const Plan &plan) const;

private:
    bool takeFromCloud(Plan &plan);
    std::optional<RemoteObject> candidateFor(const PlannedObject &object, Diagnostics &problems);
    std::optional<RemoteObject> named(const Instance &instance, Diagnostics &problems);
    std::optional<RemoteObject> bootVolumeOf(const Instance &part);
    std::optional<RemoteObject> portOf(const Instance &part);
    std::optional<RemoteObject> ask(const Lookup &lookup);
    bool isHeld(const QString &kind, const QString &id) const;
    void add(const PlannedObject &object, RemoteObject live);

    Reconciled &m_known;
    Answers &m_answers;
    QHash<QString, RemoteObject> m_owners; ///< By address: what is to be adopted, for its parts.
    QSet<QString> m_adopted;
    QSet<QString> m_added; ///< With parts and links.
};

} // namespace sw
