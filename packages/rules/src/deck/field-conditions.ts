import type { DeckFile } from "./deck-file.ts";

/** Our own deck. `npm run bench:decks -- conditions` shows how far each scenario moves the operators' chance. */
export const FIELD_CONDITIONS: DeckFile = {
  deck: 1,
  name: "Field conditions",
  text: "The rulebook says that a challenge plays differently by location, and gives no numbers. These are ours: each scenario changes two or three challenges.",
  scenarios: [
    {
      id: "hostage-rescue",
      name: "Hostage Rescue",
      changes: [
        { challenge: "asset-complication", thresholds: 1 },
        { challenge: "hostile-contact", good: "sniper" },
        { challenge: "rigged-infrastructure", thresholds: -1 },
      ],
    },
    {
      id: "device-defusal",
      name: "Device Defusal",
      changes: [
        { challenge: "timed-failsafe", initiative: true },
        { challenge: "disinformation", thresholds: 1 },
        { challenge: "rigged-entry-points", good: "technician" },
      ],
    },
    {
      id: "arms-shipment-interception",
      name: "Arms Shipment Interception",
      changes: [
        { challenge: "remote-threat-systems", thresholds: 1 },
        { challenge: "ambush", good: "driver" },
      ],
    },
    {
      id: "intelligence-extraction",
      name: "Intelligence Extraction",
      changes: [
        { challenge: "security-architecture", thresholds: 1 },
        { challenge: "security-patrol", good: "hacker" },
      ],
    },
    {
      id: "infrastructure-sabotage",
      name: "Infrastructure Sabotage",
      changes: [
        { challenge: "system-failure", initiative: true },
        { challenge: "hostile-electronics", good: "demo" },
      ],
    },
    {
      id: "asset-protection",
      name: "Asset Protection",
      changes: [
        { challenge: "disinformation", initiative: true },
        { challenge: "environmental-obstacles", thresholds: 1 },
        { challenge: "ambush", good: "spy" },
      ],
    },
    {
      id: "labor-extraction",
      name: "Labor Extraction",
      changes: [
        { challenge: "ambush", thresholds: 1 },
        { challenge: "security-patrol", good: "recon" },
        { challenge: "hostile-electronics", thresholds: -1 },
      ],
    },
    {
      id: "production-facility-raid",
      name: "Production Facility Raid",
      changes: [
        { challenge: "rigged-entry-points", thresholds: 1 },
        { challenge: "coordinated-strike", initiative: false },
        { challenge: "infrastructure-maze", initiative: true },
      ],
    },
    {
      id: "data-vault-breach",
      name: "Data Vault Breach",
      changes: [
        { challenge: "hostile-electronics", thresholds: 1 },
        { challenge: "breach-and-clear", good: "hacker" },
        { challenge: "climate-conditions", thresholds: -1 },
      ],
    },
    {
      id: "war-criminal-extraction",
      name: "War Criminal Extraction",
      changes: [
        { challenge: "overwatch-position", initiative: true },
        { challenge: "rigged-infrastructure", thresholds: 1 },
        { challenge: "ambush", good: "recon" },
      ],
    },
    {
      id: "cyber-strike-prevention",
      name: "Cyber Strike Prevention",
      changes: [
        { challenge: "disinformation", thresholds: 1 },
        { challenge: "system-failure", initiative: true },
        { challenge: "hostile-contact", initiative: false },
      ],
    },
    {
      id: "camp-neutralization",
      name: "Camp Neutralization",
      changes: [
        { challenge: "security-patrol", thresholds: 1 },
        { challenge: "coordinated-strike", good: "sniper" },
      ],
    },
    {
      id: "document-recovery",
      name: "Document Recovery",
      changes: [
        { challenge: "infrastructure-maze", thresholds: 1 },
        { challenge: "security-architecture", good: "technician" },
        { challenge: "hostile-contact", initiative: false },
      ],
    },
    {
      id: "bioweapon-facility-breach",
      name: "Bioweapon Facility Breach",
      changes: [
        { challenge: "breach-and-clear", thresholds: 1 },
        { challenge: "system-failure", good: "medic" },
      ],
    },
    {
      id: "pmc-disbandment",
      name: "PMC Disbandment",
      changes: [
        { challenge: "coordinated-strike", thresholds: 1 },
        { challenge: "hostile-contact", good: "demo" },
      ],
    },
    {
      id: "maritime-interdiction",
      name: "Maritime Interdiction",
      changes: [
        { challenge: "climate-conditions", initiative: true },
        { challenge: "timed-failsafe", thresholds: 1 },
        { challenge: "breach-and-clear", good: "driver" },
      ],
    },
    {
      id: "summit-protection",
      name: "Summit Protection",
      changes: [
        { challenge: "overwatch-position", thresholds: 1 },
        { challenge: "coordinated-strike", good: "spy" },
        { challenge: "security-architecture", initiative: false },
      ],
    },
    {
      id: "artillery-interdiction",
      name: "Artillery Interdiction",
      changes: [
        { challenge: "climate-conditions", thresholds: 1, initiative: true },
        { challenge: "remote-threat-systems", initiative: false },
        { challenge: "overwatch-position", thresholds: -1 },
      ],
    },
    {
      id: "asset-extraction",
      name: "Asset Extraction",
      changes: [
        { challenge: "security-architecture", thresholds: 1 },
        { challenge: "security-patrol", good: "driver" },
      ],
    },
    {
      id: "detention-break-prevention",
      name: "Detention Break Prevention",
      changes: [
        { challenge: "hostile-contact", thresholds: 1 },
        { challenge: "asset-complication", initiative: true },
        { challenge: "security-patrol", initiative: false },
      ],
    },
  ],
};
