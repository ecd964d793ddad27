FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build

# The bundle needs no node_modules and holds no native code.
FROM node:24-alpine
ENV NODE_ENV=production HOST=0.0.0.0 PORT=2567 DATA_DIR=/data
RUN mkdir /data && chown node:node /data
COPY --from=build /source/dist /app
USER node
EXPOSE 2567
HEALTHCHECK --interval=5s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/main.mjs"]
CMD ["serve"]
