#pragma once

#include "model/convert/heat/Translator.h"

namespace sw::convert::heat {

/// Writes one resource. Each property is taken once, and one that nothing takes is reported.
class Builder {
public:
    Builder(Sheet &sheet, const Declared &resource);

    /// It throws if the resource as a whole has no counterpart.
    void build();

private:
    // Builder.cpp
    Term take(const QString &property);
    /// If `use` throws, the property is left out. It is not called for null.
    void carry(const QString &property, const std::function<void(const Term &)> &use);
    void put(const QString &field, const Term &value, const QString &property = {});
    void leaveOut(const QString &property, const QString &why);
    /// Reports the entries of a map that are not among `known`.
    void checkEntries(const Term &map, const QString &property, const QStringList &known);
    void warn(const QString &code, const QString &message, const QString &hint);
    /// A further resource that this one needs, with a member for each of its own. Gives a reference to it.
    Term addCompanion(const QString &suffix, const QString &kind, const Term &fields);
    Term self() const;
    void addRepetition();
    void addOptions();
    void addFields();
    void addInputs();
    void reportTheRest();

    // Networking.cpp
    void adaptNetworking(const QString &kind);
    void addRules();
    void addGateway();
    Term rule(const std::function<Term(const QString &)> &property, bool standsAlone);

    // Servers.cpp
    void adaptServer();
    void addServerNetworks();
    Term ownPort(const Term &item, const Term &groups);
    void addBlockDevices(const QString &property, const Term &devices);
    Term sizeOf(const Term &device);
    void addBootDevice(const Term &device);
    void addDataDevice(const Term &device, const QString &property);

    // Software.cpp
    Node localValue();
    void addDeployment();
    void adaptRandom();

    Sheet &m_sheet;
    const Declared &m_resource;
    Translator m_translator;
    Node m_node;
    std::list<Node> m_companions;
    QStringList m_taken;
    bool m_needsAll = false; ///< Without any one of its properties it would mean something else.
};

} // namespace sw::convert::heat
