import { expect, test } from "vitest";
import { isPrivateUrl, isPublicAddress } from "../../../lib/core/url/private-hosts.ts";

// These are only strings. Nothing here makes a connection.
const addresses = (text) => text.split(/\s+/);

test.each(
  addresses(`0.0.0.0 127.0.0.1 127.255.0.9 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.7.7 100.64.0.1
    198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 ::ffff:127.0.0.1 ::ffff:a01:203 64:ff9b::a01:203 2002:a01:203::
    fc00::1 fd12::1 fe80::1 fe80::1%eth0 ff02::1 localhost`),
)("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

test.each(addresses("11.0.0.1 172.15.255.255 172.32.0.1 100.128.0.1 223.255.255.254 2a00::1 2600::1"))(
  "%s is public",
  (address) => expect(isPublicAddress(address)).toBe(true),
);

test.each(addresses("198.18.0.1 224.0.0.1 203.0.113.9 [::ffff:10.0.0.1] [4000::1] 11.0.0.1 [2a00::1]"))(
  "the extension and the crawler agree about %s",
  (host) => expect(isPrivateUrl(`http://${host}/`)).toBe(!["11.0.0.1", "[2a00::1]"].includes(host)),
);
