#pragma once

#include <QMap>
#include <QStringList>

namespace sw::convert::terraform {

class BlockWriter;

/// How one of Terraform's types is said here. An argument that the kind has under the same name needs no
/// entry.
struct Type {
    QStringList names;
    QString kind; ///< Empty for what becomes a local.
    QMap<QString, QString> renamed;
    /// Arguments that only steer the provider, or that follow from others.
    QStringList needless;
    /// Code for an attribute or a path such as "all_fixed_ips.0", with "@" for the object.
    QMap<QString, QString> attributes;
    /// Sees to the arguments that are more than renamed. The rest follow.
    void (*write)(BlockWriter &writer) = nullptr;
};

/// Null if there is nothing like it here.
const Type *findType(const QString &name, bool isData);
/// An entry of a server's `network`.
const Type &serverNetworkType();
/// What stands for a value that is taken from Terraform's state.
const Type &keptValueType();

void writeServer(BlockWriter &writer);
void writeRule(BlockWriter &writer);
void writeGroupWithRules(BlockWriter &writer);
void writeSubnet(BlockWriter &writer);
void writePort(BlockWriter &writer);
void writeAssociation(BlockWriter &writer);
void writeFloatingIp(BlockWriter &writer);
void writeServerGroup(BlockWriter &writer);
void writeKeypair(BlockWriter &writer);
void writeImage(BlockWriter &writer);
void writeLookup(BlockWriter &writer);

void writeTemplate(BlockWriter &writer);
void writeCloudInit(BlockWriter &writer);
void writeInputs(BlockWriter &writer);
void writeFileContent(BlockWriter &writer);
void writeServerPort(BlockWriter &writer);
void writeKeptValue(BlockWriter &writer);
void writeRandom(BlockWriter &writer);
void writeTrigger(BlockWriter &writer);
void writeLocalFile(BlockWriter &writer);
void writePrivateKey(BlockWriter &writer);

void writeDockerHost(BlockWriter &writer);
void writeCluster(BlockWriter &writer);

} // namespace sw::convert::terraform
